import { Converter, DefaultTheme, PageEvent, ReflectionKind } from "typedoc";

class SiteTheme extends DefaultTheme {
  /** A folder that is also a link hides one of its two jobs from screen readers, so these only fold. */
  buildNavigation(project) {
    const unlink = (entry) =>
      entry.children?.length ? { ...entry, path: undefined, children: entry.children.map(unlink) } : entry;
    return super.buildNavigation(project).map(unlink);
  }
}

/** Names the entries as they are imported, and links each page back to the site. */
export function load({ converter, renderer }) {
  renderer.defineTheme("site", SiteTheme);
  converter.on(Converter.EVENT_RESOLVE_BEGIN, ({ project }) => {
    for (const entry of project.getChildrenByKind(ReflectionKind.Module)) {
      entry.name = entry.name === "index" ? "three-screenfx" : `three-screenfx/${entry.name}`;
    }
    // A declared property's initializer is its declaration, and would show as a default of "...".
    for (const field of project.getReflectionsByKind(ReflectionKind.Property)) {
      if (field.defaultValue === "...") field.defaultValue = undefined;
    }
  });
  // TypeDoc writes its options' links as they are, but the way to the site depends on a page's depth.
  renderer.on(PageEvent.END, (page) => {
    const site = "../".repeat(page.url.split("/").length);
    page.contents = page.contents.replaceAll('href="SITE/', `href="${site}`);
  });
}
