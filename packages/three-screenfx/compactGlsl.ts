const LETTERS = [..."abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"];

/** A function at the top level, which starts and ends in the first column. */
const FUNCTION = /^\w+ \w+\(.*\) {$[\s\S]*?^}/gm;
const VARIABLE = /\b(?:float|u?int|bool|[iub]?vec\d) (\w+)\b(?!\()/g;
const UNIFORMS_OF_ONE_TYPE = /(uniform \w+ )\w+;(?:\1\w+;)+/g;
/** A name that is not a field or a swizzle. */
const NAME = /(?<![.\w])\w+/g;

/** Gives a function's parameters and variables one letter each. */
function shortenLocals(code: string): string {
  const locals = [...new Set(Array.from(code.matchAll(VARIABLE), ([, name]) => name))];
  const others = (code.match(NAME) ?? []).filter((name) => !locals.includes(name));
  const letters = LETTERS.filter((letter) => !others.includes(letter));
  return code.replace(NAME, (name) => letters[locals.indexOf(name)] ?? name);
}

/** Drops comments, spacing, needless zeros and repeated types, and shortens local names. A compiler sees the same program. */
export function compactGlsl(source: string): string {
  return source
    .replace(/\/\/.*/g, "")
    .trim()
    .replace(FUNCTION, shortenLocals)
    .replace(/(\d\.)0\b/g, "$1")
    .replace(/\b0(\.\d)/g, "$1")
    .split(/^\s*(#.*)$/m)
    .map((part) => (part.startsWith("#") ? `\n${part}\n` : part.replace(/\s+/g, " ").replace(/ ?([^\w .]) ?/g, "$1")))
    .join("")
    .replace(UNIFORMS_OF_ONE_TYPE, (run, type) => type + run.replaceAll(type, "").replace(/;(?!$)/g, ","));
}
