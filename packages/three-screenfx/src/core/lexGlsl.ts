import { tokenize } from "shaderkit";

/** A word, number or symbol of GLSL, and where it stands. */
export interface Token {
  value: string;
  /** `"identifier"`, `"keyword"`, `"symbol"`, `"int"`, `"float"` or `"bool"`. */
  type: string;
  /** The white space before it. Comments count as white space. */
  space: string;
  /** How many braces are open around it. */
  braces: number;
  /** How many round and square brackets are open around it. */
  brackets: number;
  /** The first words of the preprocessor line that it is on, such as "#define", or "" if it is on none. */
  directive: string;
  /** Whether it names a struct's field or a swizzle, and so has nothing to do with a variable of that name. */
  isField: boolean;
}

/** Reads GLSL with shaderkit's lexer. Its parser would refuse some valid shaders, and the GPU checks them anyway. */
export function lexGlsl(source: string): Token[] {
  const tokens: Token[] = [];
  let [space, directive, braces, brackets, inStruct] = ["", "", 0, 0, false];
  for (const { type, value } of tokenize(source)) {
    if (type === "whitespace" || type === "comment") {
      // The lexer takes the newline that ends a line comment along with it.
      space += type === "whitespace" ? value : value.startsWith("//") ? "\n" : " ";
      continue;
    }
    const last = tokens.at(-1);
    if (space.includes("\n") && last?.value !== "\\") directive = "";
    if (directive === "#" || (value === "#" && !directive)) directive += value;
    if (value === "}") braces--;
    if (value === ")" || value === "]") brackets--;
    if (value === "struct" || value === "}") inStruct = value === "struct";
    // A word that starts a statement is a type, even if it is an array's.
    if (last && inStruct && ";,[".includes(value)) last.isField = !"{;".includes(tokens[tokens.length - 2].value);
    tokens.push({ value, type, space, braces, brackets, directive, isField: last?.value === "." });
    if (value === "{") braces++;
    if (value === "(" || value === "[") brackets++;
    space = "";
  }
  return tokens;
}
