import { join } from "node:path";
import ts from "typescript";
import { demoFolder } from "./fixtures.js";

/** Beside the demo, whose packages are those that a reader installs. It is never written. */
const FILE = join(demoFolder, "pasted.ts");

let source = "";
let version = 0;

/** One service for all the tests, since reading three's types takes seconds. */
const service = ts.createLanguageService({
  ...ts.sys,
  useCaseSensitiveFileNames: undefined,
  getCompilationSettings: () => ({
    strict: true,
    module: ts.ModuleKind.Preserve,
    target: ts.ScriptTarget.ES2022,
  }),
  getDefaultLibFileName: ts.getDefaultLibFilePath,
  getScriptFileNames: () => [FILE],
  getScriptVersion: (name) => String(name === FILE && version),
  getScriptSnapshot: (name) => ts.ScriptSnapshot.fromString(name === FILE ? source : ts.sys.readFile(name)),
});

/** What strict TypeScript has against a program. */
export function typeErrors(program) {
  source = program;
  version++;
  const errors = [...service.getSyntacticDiagnostics(FILE), ...service.getSemanticDiagnostics(FILE)];
  return errors.map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, "\n"));
}
