// Publishes docs/ as the site's manual/ folder.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { slug } from "github-slugger";
import { defineConfig } from "vitepress";
import { linkToPlayground } from "./linkToPlayground.ts";
import { readSidebar } from "./readSidebar.ts";

const demo = join(import.meta.dirname, "../..");
const docs = join(demo, "../docs");
const logo = `data:image/svg+xml;base64,${readFileSync(join(demo, "src/site/logo.svg"), "base64")}`;

/** Search leaves these out, since they would crowd out the pages that a game's developer wants. */
const MAINTAINERS_PAGES = ["architecture.md", "testing.md"];

/** A `target` keeps the manual's router from taking the link for one of its own pages. */
const onSite = (text: string, page: string) => ({ text, link: `../${page}`, target: "_self", noIcon: true });

export default defineConfig({
  title: "three-screenfx",
  description: "The manual of three-screenfx: screen effects for three.js games.",
  // Relative addresses let the site be served from any folder. VitePress has them from version 2.
  base: "./",
  srcDir: docs,
  outDir: join(demo, "public/manual"),
  cacheDir: join(demo, "node_modules/.vitepress"),
  appearance: "force-dark",
  head: [["link", { rel: "icon", href: logo }]],
  markdown: {
    // Headings get the same anchors as in a repository browser, so one link serves both.
    anchor: { slugify: slug },
    theme: { light: "github-dark-default", dark: "github-dark-default" },
    config: (markdown) => linkToPlayground(markdown, demo),
  },
  themeConfig: {
    logo: { src: logo, alt: "" },
    nav: [
      onSite("Game", "index.html"),
      onSite("Playgrounds", "blur.html"),
      onSite("Benchmark", "benchmark.html"),
      onSite("API", "api/index.html"),
    ],
    sidebar: readSidebar(join(docs, "index.md")),
    search: {
      provider: "local",
      options: {
        detailedView: true,
        _render: (source, env, markdown) =>
          MAINTAINERS_PAGES.includes(env.relativePath) ? "" : markdown.renderAsync(source, env),
        miniSearch: {
          // Only a long word may have a wrong letter. In a short one it makes another word: "death" finds "depth".
          searchOptions: { combineWith: "AND", fuzzy: (term) => (term.length > 7 ? 1 : false) },
        },
      },
    },
  },
  vite: {
    // The pages are outside this package, where `vue` cannot be found.
    resolve: { alias: { vue: join(demo, "node_modules/vue") } },
  },
});
