// gl-transitions are GLSL ES 1.00, and three compiles 3.00. Line numbers are kept, for the compiler's messages.

const COMMENT = /\/\/.*|\/\*[\s\S]*?\*\//g;
const UNIFORM = /\buniform\s+(?:\w+p\s+)?(\w+)\s+([^;]+)/g;

/** A declaration of a name that was free in 1.00. */
const RESERVED =
  /\b(?:float|int|bool|\w?vec\d|mat\d)\s+(texture|round|trunc|inverse|transpose|sinh|cosh|tanh|sample|smooth|flat)\b/g;

/** A brace, or variables with their initial values. */
const INITIALIZER = /[{}]|\b(const\s+)?((?:\w+p\s+)?(?:float|int|bool|\w?vec\d|mat\d))\s+(\w+\s*=[^;{}]*);/g;

export interface Translation {
  /** The transition, and a `main` that calls it. */
  source: string;
  /** Each uniform's name as the author wrote it, its name in `source`, and its type. */
  params: { name: string; uniform: string; type: string }[];
}

const lineBreaksOf = (text: string): string => text.replace(/.+/g, " ");

export function translate(glsl: string): Translation {
  let source = glsl.replace(COMMENT, lineBreaksOf);
  const reserved = [...source.matchAll(RESERVED)].map(([, name]) => name);
  const rename = (word: string): string => (reserved.includes(word) ? `fx_${word}` : word);
  const params = [...source.matchAll(UNIFORM)].flatMap(([, type, names]) =>
    names.split(",").map((name) => ({ name: name.trim(), uniform: rename(name.trim()), type })),
  );
  source = source.replace(/\w+/g, rename);

  let head = "";
  for (const { name, type } of params) {
    if (type !== "sampler2D") continue;
    head += `uniform bool ${name}IsSrgb;`;
    source = source.replace(RegExp(`texture2D\\s*\\(\\s*${name}\\s*,`, "g"), `fxRead(${name},${name}IsSrgb,`);
  }

  // In 3.00 a global cannot start from a uniform, so `main` sets them all.
  let [depth, setUp] = [0, ""];
  source = source.replace(INITIALIZER, (text, isConstant, type, assignments) => {
    if (!type) depth += text === "{" ? 1 : -1;
    if (!type || isConstant || depth > 0) return text;
    setUp += `${assignments.replace(/\s+/g, " ")};`;
    return `${type} ${assignments.match(/\w+(?=\s*=[^=])/g)};${lineBreaksOf(text)}`;
  });
  return { source: `${head}\n#line 1\n${source}\nvoid main(){${setUp}fragColor=transition(vUv);}`, params };
}
