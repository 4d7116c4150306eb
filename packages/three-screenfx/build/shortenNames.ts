// shaderkit's own `minify` would not do: it renames a swizzle that has a variable's name, and drops some brackets.
import { parse } from "@shaderfrog/glsl-parser/index.js";
import type { Chunk } from "../src/core/Chunk.ts";
import { lexGlsl, type Token } from "../src/core/lexGlsl.ts";

/** The commonest letters in code come first, since they compress best. */
const LETTERS = "etrisoanlhcudpmfgvxyzwbjkq";

/** Where each type's variables start in `LETTERS`. Keeping types apart makes more expressions read alike. */
const FIRST_LETTER: Record<string, number> = { float: 1, vec2: 5, vec3: 10, vec4: 16 };

/** A word after a dot that may be no field of ours: a swizzle, an array's method, or part of `gl_DepthRange`. */
const BUILT_IN_FIELD = /^([xyzw]{1,4}|[rgba]{1,4}|[stpq]{1,4}|length|near|far|diff)$/;

const valuesOf = (tokens: Token[]): string[] => tokens.map(({ value }) => value);
const textOf = (tokens: Token[]): string => tokens.map(({ space, value }) => space + value).join("");
const wordsInDirectives = (tokens: Token[]): string[] => valuesOf(tokens.filter(({ directive }) => directive));

/**
 * Gives each name a letter, or a letter and a number, which no keyword is. It gives none of those that are `taken`. The
 * search for each starts at the index in `LETTERS` that `startOf` gives.
 */
function abbreviate(names: string[], taken: string[], startOf = (_name: string) => 0): Map<string, string> {
  const used = new Set(taken);
  const find = (start: number, count = 0): string => {
    const short = LETTERS[(start + count) % LETTERS.length] + (Math.floor(count / LETTERS.length) || "");
    if (used.has(short)) return find(start, count + 1);
    used.add(short);
    return short;
  };
  return new Map([...new Set(names)].map((name) => [name, find(startOf(name))]));
}

/** Gives the `chosen` tokens short names, in place. */
function rename(chosen: Token[], taken: string[], startOf?: (name: string) => number): void {
  const short = abbreviate(valuesOf(chosen), taken, startOf);
  for (const token of chosen) token.value = short.get(token.value) ?? token.value;
}

/**
 * Shortens each function's parameters and variables. A name is changed throughout a function or not at all, so the
 * result holds whichever way an `#ifdef` goes. Throws if the source cannot be parsed with every branch in place.
 */
export function shortenLocals(source: string): string {
  const tokens = lexGlsl(source);
  // The parser allows a directive only between statements, so it is shown none.
  const code = tokens.filter(({ directive }) => !directive);
  let text = "";
  const offsets = code.map(({ value }) => {
    text += ` ${value}`;
    return text.length - value.length;
  });
  const { program, scopes } = parse(text, { quiet: true, includeLocation: true });
  // A macro may name any variable.
  const outerNames = [...Object.keys({ ...scopes[0].bindings, ...scopes[0].types }), ...wordsInDirectives(tokens)];

  for (const { type, location } of program) {
    if (type !== "function" || !location) continue;
    const isInside = (offset = -1): boolean => offset >= location.start.offset && offset < location.end.offset;
    const ownScopes = scopes.filter((scope) => scope.parent && isInside(scope.location?.start.offset));
    const bindings = ownScopes.flatMap((scope) => Object.entries(scope.bindings));
    const undeclared = bindings.filter(([, { declaration }]) => !declaration).map(([name]) => name);
    const names = bindings.map(([name]) => name).filter((name) => ![...undeclared, ...outerNames].includes(name));
    const words = code.filter((_, at) => isInside(offsets[at]));
    // A variable may have the name of a function that is called beside it.
    const locals = words.filter(
      ({ value, isField }, at) => names.includes(value) && !isField && words[at + 1].value !== "(",
    );
    const others = words.filter((word) => !word.isField && !locals.includes(word));
    const typeOf = (name: string): string => words[words.findIndex(({ value }) => value === name) - 1].value;
    rename(locals, [...outerNames, ...valuesOf(others)], (name) => FIRST_LETTER[typeOf(name)] ?? 0);
  }
  return textOf(tokens);
}

/** Shortens the fields of a chunk's structs, unless a uniform is a struct: three sets those by name. */
export function shortenFields(source: string): string {
  const tokens = lexGlsl(source);
  const isOwnType = ({ type, value }: Token): boolean => type === "identifier" || value === "struct";
  if (tokens.some(({ value }, at) => value === "uniform" && isOwnType(tokens[at + 1]))) return source;
  // A macro's parameter may stand for a field.
  const inMacros = wordsInDirectives(tokens);
  const fields = tokens.filter(({ isField, type }) => isField && type === "identifier");
  const own = fields.filter(({ value }) => !BUILT_IN_FIELD.test(value) && !inMacros.includes(value));
  rename(own, [...inMacros, ...valuesOf(fields.filter((field) => !own.includes(field)))]);
  return textOf(tokens);
}

/** Shortens the names that get a chunk's prefix and that no other code uses. With it, they cannot meet a local name. */
export function shortenTopLevel(chunk: Chunk): Chunk {
  const [head, ...parts] = chunk.parts;
  const names = parts.map((part) => lexGlsl(part)[0].value);
  const shared = ["stage", "cover", "previous", ...chunk.uniforms];
  const short = abbreviate(
    names.filter((name) => !shared.includes(name)),
    shared,
    // A file that several chunks include then reads much the same in each, and so compresses to little.
    (name) => LETTERS.indexOf(name[0].toLowerCase()) + 1,
  );
  const renamed = parts.map((part, at) => (short.get(names[at]) ?? names[at]) + part.slice(names[at].length));
  return { ...chunk, parts: [head, ...renamed] };
}
