import { readFileSync } from "node:fs";
import type { DefaultTheme } from "vitepress";

/** Each section of the contents page that lists other pages is a group of the sidebar. */
export function readSidebar(contentsFile: string): DefaultTheme.SidebarItem[] {
  const sections = readFileSync(contentsFile, "utf8").split(/^## /m);
  const groups = sections.map((section) => ({
    text: section.split("\n")[0],
    items: [...section.matchAll(/^- \[(.+?)\]\((.+?)\.md\)/gm)].map(([, text, page]) => ({ text, link: `/${page}` })),
  }));
  return [{ text: "Overview", link: "/" }, ...groups.filter(({ items }) => items.length > 0)];
}
