import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

export const root = join(import.meta.dirname, "../..");

/** As paths from the repository's root. */
export const manualPages = readdirSync(join(root, "docs"))
  .filter((name) => name.endsWith(".md"))
  .map((name) => `docs/${name}`);

export const read = (page: string): string => readFileSync(join(root, page), "utf8");

export const samplesIn = (markdown: string): string[] =>
  [...markdown.matchAll(/^```(?:ts|js)x?\n(.*?)^```/gms)].map(([, code]) => code);
