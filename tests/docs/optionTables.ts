// Makes the manual's tables of options from the library's types and their doc comments.
import { join } from "node:path";
import ts from "typescript";
import { root } from "./pages.js";

const TABLE = /(<!-- options: (\w+) -->\n).*?(<!-- \/options -->)/gs;

/** What every effect, controller or command takes. The manual explains these once, and not in each table. */
const COMMON = ["StageOptions", "ControllerOptions", "CommandOptions"];

const entries = ["index.ts", "react/index.ts"].map((file) => join(root, "packages/three-screenfx/src", file));
const program = ts.createProgram(entries, { strict: true, jsx: ts.JsxEmit.ReactJSX, module: ts.ModuleKind.Preserve });
const checker = program.getTypeChecker();
const exported = entries.flatMap((file) =>
  checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file))),
);

export const optionTypes = exported.map(({ name }) => name).filter((name) => name.endsWith("Options"));

export function fieldsOf(typeName: string): ts.Symbol[] {
  const symbol = exported.find(({ name }) => name === typeName);
  if (!symbol) throw new Error(`The package exports no type ${typeName}`);
  return checker.getDeclaredTypeOfSymbol(symbol).getProperties();
}

export function documentedDefault(field: ts.Symbol): string {
  return ts.displayPartsToString(field.getJsDocTags(checker).findLast(({ name }) => name === "defaultValue")?.text);
}

/** The first argument of a declaration such as `property.number(0.6)`, if that is a number or a boolean. */
export function declaredDefault(field: ts.Symbol): string | undefined {
  const declaration = field.declarations.at(-1);
  if (!ts.isPropertyAssignment(declaration)) return;
  return declaration.initializer
    .getText()
    .match(/^property\.(?:number|share|length|boolean)\(([\d.]+|true|false)[,)]/)?.[1];
}

function cellsOf(field: ts.Symbol): string[] {
  const initial = declaredDefault(field) ?? documentedDefault(field);
  const meaning = ts.displayPartsToString(field.getDocumentationComment(checker)).replace(/\s+/g, " ");
  return [`\`${field.name}\``, initial.replace(/^(".*"|\[.*\]|null|true|false)/, "`$1`"), meaning];
}

/** Lines the columns up, as the formatter would. */
function layOut([head, ...rows]: string[][]): string {
  const widths = head.map((title, column) => Math.max(title.length, ...rows.map((row) => row[column].length)));
  const lines = [head, widths.map((width) => "-".repeat(width)), ...rows];
  return lines.map((cells) => `| ${cells.map((cell, column) => cell.padEnd(widths[column])).join(" | ")} |`).join("\n");
}

function writeTable(typeName: string): string {
  const common = COMMON.filter((name) => name !== typeName).flatMap(fieldsOf);
  const isCommon = ({ declarations }: ts.Symbol) => common.some((field) => field.declarations[0] === declarations[0]);
  const own = fieldsOf(typeName).filter((field) => !isCommon(field));
  return layOut([["option", "default", "meaning"], ...own.map(cellsOf)]);
}

export const typesInTables = (markdown: string): string[] => [...markdown.matchAll(TABLE)].map(([, , name]) => name);

/** Rewrites what lies between each `<!-- options: TypeName -->` and `<!-- /options -->`. */
export function withFreshTables(markdown: string): string {
  return markdown.replace(TABLE, (_, start, typeName, end) => `${start}\n${writeTable(typeName)}\n\n${end}`);
}
