import type { Chunk } from "./Chunk.js";
import { lexGlsl, type Token } from "./lexGlsl.js";

/** What a call in a loop counts as, and an array of samplers whose length is not a plain number. */
const MANY = 15;

/** A name at the top level, and the tokens from there to the next one. */
interface Declaration {
  name: string;
  /** The words before the name, such as `uniform` and its type. */
  qualifiers: string[];
  body: Token[];
}

/** Whether a word at the top level is a name. The lexer counts some legal names, such as `buffer`, as keywords. */
function isName({ type }: Token, next = ""): boolean {
  return type === "identifier" ? "=;,({[".includes(next) : type === "keyword" && "=;,".includes(next);
}

function findDeclarations(tokens: Token[]): Declaration[] {
  const declarations: Declaration[] = [];
  let qualifiers: string[] = [];
  let inInitializer = false;
  tokens.forEach((token, index) => {
    const { value, directive } = token;
    const isTopLevel = token.braces + token.brackets === 0 && !directive;
    const isMacroName = directive === "#define" && tokens[index - 1].value === "define";
    const mayDeclare = isTopLevel && !inInitializer && qualifiers[0] !== "precision";
    if (isMacroName || (mayDeclare && isName(token, tokens[index + 1]?.value))) {
      declarations.push({ name: value, qualifiers: isMacroName ? [] : qualifiers, body: [] });
    } else {
      declarations.at(-1)?.body.push(token);
      if (mayDeclare) qualifiers = [...qualifiers, value];
    }
    if (isTopLevel && "=;,".includes(value)) inInitializer = value === "=";
    if (isTopLevel && ";}".includes(value)) qualifiers = [];
  });
  return declarations;
}

/** How often some code may call `previous`, given how often each function and macro before it does. */
function countCalls(body: Token[], calls: Map<string, number>): number {
  let count = 0;
  let loop: Token | null = null;
  for (const token of body) {
    if (["for", "while", "do"].includes(token.value)) loop ??= token;
    count += (calls.get(token.value) ?? 0) * (loop ? MANY : 1);
    if (";}".includes(token.value) && token.braces === loop?.braces && token.brackets === 0) loop = null;
  }
  return count;
}

function countSamplers({ qualifiers, body }: Declaration): number {
  if (!qualifiers.some((word) => word.includes("sampler"))) return 0;
  return body[0].value === "[" ? Number(body[1].value) || MANY : 1;
}

/**
 * Reads a stage's GLSL, as a template tag or from a string. It defines `vec4 stage(vec2 uv)`, which gives the linear,
 * premultiplied colour at `uv`. It may use `vec4 previous(vec2 uv)`, which is the picture before this stage with its
 * edges clamped; `vec2 viewSize` and `float pixelSize`, in shorter sides; `vec2 resolution`, in pixels; and
 * `vec2 texelSize`, in uv.
 */
export function glsl(source: string | TemplateStringsArray, ...values: unknown[]): Chunk {
  const tokens = lexGlsl(typeof source === "string" ? source : String.raw(source, ...values));
  const declarations = findDeclarations(tokens);
  const names = new Set(["previous", ...declarations.map(({ name }) => name)]);
  if (!names.has("stage")) throw new SyntaxError("glsl: a chunk must define vec4 stage(vec2 uv)");

  const calls = new Map([["previous", 1]]);
  for (const { name, body } of declarations) calls.set(name, Math.max(countCalls(body, calls), calls.get(name) ?? 0));

  const parts = [""];
  tokens.forEach(({ space, value }, index) => {
    parts[parts.length - 1] += space;
    if (names.has(value) && tokens[index - 1]?.value !== ".") parts.push("");
    parts[parts.length - 1] += value;
  });

  const uniforms = declarations.filter(({ qualifiers }) => qualifiers.includes("uniform"));
  return {
    parts,
    uniforms: uniforms.map(({ name }) => name),
    samplers: uniforms.reduce((sum, uniform) => sum + countSamplers(uniform), 0),
    previousCalls: calls.get("stage") as number,
  };
}
