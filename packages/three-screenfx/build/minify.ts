import { lexGlsl, type Token } from "../src/core/lexGlsl.ts";

/** Drops a float's needless zeros, to give `1.` or `.5`. One with an exponent or a suffix stays as it is. */
function shortenFloat(text: string): string {
  if ([..."eEfF"].some((letter) => text.includes(letter))) return text;
  let [whole, fraction] = text.split(".");
  while (fraction.endsWith("0")) fraction = fraction.slice(0, -1);
  return fraction ? `${Number(whole) ? whole : ""}.${fraction}` : `${whole || 0}.`;
}

/** The white space that the compiler needs between two tokens. */
function spaceBetween(last: Token | undefined, { value, type, space, directive }: Token): string {
  if (!last || !space) return "";
  if (directive || last.directive) return space.includes("\n") ? "\n" : " ";
  // Two words would run into one, and so would the signs in `a - -b`.
  const wouldJoin = type === "symbol" ? "+-".includes(value[0]) && last.value === value[0] : last.type !== "symbol";
  return wouldJoin ? " " : "";
}

/** Drops the comments, white space and zeros that the compiler does not need. */
export function minify(source: string): string {
  const write = (token: Token, index: number, tokens: Token[]): string =>
    spaceBetween(tokens[index - 1], token) + (token.type === "float" ? shortenFloat(token.value) : token.value);
  return lexGlsl(source).map(write).join("");
}
