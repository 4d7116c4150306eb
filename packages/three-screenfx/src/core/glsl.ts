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
function isName({ type, value }: Token, next = " "): boolean {
  return type === "identifier"
    ? "=;,({[".includes(next)
    : type === "keyword" && value !== "layout" && "=;,(".includes(next);
}

function findDeclarations(tokens: Token[]): Declaration[] {
  const declarations: Declaration[] = [];
  let qualifiers: string[] = [];
  // That of the last declaration but a macro, since one may be defined inside a function.
  let body: Token[] = [];
  let inInitializer = false;
  tokens.forEach((token, index) => {
    const { value, directive } = token;
    const isTopLevel = token.braces + token.brackets === 0 && !directive;
    const mayDeclare = isTopLevel && !inInitializer && qualifiers[0] !== "precision";
    if (directive === "#define") {
      if (tokens[index - 1].value === "define") declarations.push({ name: value, qualifiers: [], body: [] });
      else if (value !== "define") declarations.at(-1)?.body.push(token);
    } else if (mayDeclare && isName(token, tokens[index + 1]?.value)) {
      body = [];
      declarations.push({ name: value, qualifiers, body });
    } else {
      body.push(token);
      if (mayDeclare) qualifiers = [...qualifiers, value];
    }
    if (isTopLevel && "=;,".includes(value)) inInitializer = value === "=";
    if (isTopLevel && ";}".includes(value)) qualifiers = [];
  });
  return declarations;
}

/** How often a function or macro may call `previous`. Of several with one name, the one that calls most counts. */
function countCalls(name: string, declarations: Declaration[]): number {
  if (name === "previous") return 1;
  // Leaving the name out ends the search, even if a local variable or an overload has it too.
  const others = declarations.filter((each) => each.name !== name);
  const startsLoop = ({ value }: Token): boolean => ["for", "while", "do"].includes(value);
  const loopMacros = others.filter(({ qualifiers, body }) => !qualifiers.length && body.some(startsLoop));
  const counts = declarations
    .filter((each) => each.name === name)
    .map(({ body }) => {
      let [count, loop] = [0, null as Token | null];
      for (const [index, token] of body.entries()) {
        if (startsLoop(token) || loopMacros.some((each) => each.name === token.value)) loop ??= token;
        if (token.type === "identifier") count += countCalls(token.value, others) * (loop ? MANY : 1);
        const endsStatement = ";}".includes(token.value) && token.brackets === 0 && body[index + 1]?.value !== "else";
        if (endsStatement && token.braces === loop?.braces) loop = null;
      }
      return count;
    });
  return Math.max(0, ...counts);
}

function countSamplers({ qualifiers, body }: Declaration): number {
  if (!qualifiers.some((word) => word.includes("sampler"))) return 0;
  if (qualifiers.includes("[")) return MANY;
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

  const parts = [""];
  for (const { space, value, isField } of tokens) {
    parts[parts.length - 1] += space;
    if (names.has(value) && !isField) parts.push("");
    parts[parts.length - 1] += value;
  }

  const uniforms = declarations.filter(({ qualifiers }) => qualifiers.includes("uniform"));
  return {
    parts,
    uniforms: uniforms.map(({ name }) => name),
    samplers: uniforms.reduce((sum, uniform) => sum + countSamplers(uniform), 0),
    previousCalls: countCalls("stage", declarations),
  };
}
