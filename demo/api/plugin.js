import { Converter, JSX, ReflectionKind } from "typedoc";

/** Names the entries as they are imported, and links each page back to the site. */
export function load({ converter, renderer }) {
  converter.on(Converter.EVENT_RESOLVE_BEGIN, ({ project }) => {
    for (const entry of project.getChildrenByKind(ReflectionKind.Module)) {
      entry.name = entry.name === "index" ? "three-screenfx" : `three-screenfx/${entry.name}`;
    }
  });
  renderer.hooks.on("sidebar.begin", (page) =>
    JSX.createElement("a", { class: "to-site", href: page.relativeURL("../index.html") }, "← Game and playgrounds"),
  );
}
