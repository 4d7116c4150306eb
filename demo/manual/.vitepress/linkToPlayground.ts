import { existsSync } from "node:fs";
import { basename, join } from "node:path";
import type { MarkdownRenderer } from "vitepress";

/**
 * Puts a link under the title of each page that has a playground of the same name. It is not in the Markdown, since
 * it would be dead in a repository browser.
 */
export function linkToPlayground(markdown: MarkdownRenderer, demo: string): void {
  markdown.core.ruler.push("link-to-playground", ({ tokens, env, Token }) => {
    const name = basename(env.relativePath ?? "index", ".md");
    const titleEnd = tokens.findIndex(({ type }) => type === "heading_close");
    if (name === "index" || titleEnd < 0 || !existsSync(join(demo, `${name}.html`))) return;
    const link = new Token("html_block", "", 0);
    link.content = `<p><a class="playground" href="../${name}.html" target="_self">Try it live</a></p>\n`;
    tokens.splice(titleEnd + 1, 0, link);
  });
}
