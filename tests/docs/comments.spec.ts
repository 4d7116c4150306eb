import { join } from "node:path";
import { expect, test } from "@playwright/test";
import ts from "typescript";

/** Each `‸` marks a name that an editor is asked about. */
const USES = [
  ["new IrisEffect().‸softness", "The edge's width"],
  ["new IrisEffect().‸color", "The cover's colour"],
  ["new IrisEffect().‸center", "The centre in uv"],
  ["new IrisEffect({ ‸softness: 1 })", "The edge's width"],
  ["new IrisEffect({ ‸worldRadius: 1 })", "The radius in world units"],
  ["new ScreenFx().barriers.‸time", "Seconds"],
  ["new ScreenFx().barriers.add().‸target", "to centre on"],
  ["new ScreenFx().pause.‸sigma", "The blur while paused"],
  ["<Iris ‸softness={1} />", "The edge's width"],
  ["<Iris ‸radius={1} />", "The radius, in shorter sides"],
];

test("from the built package, an editor shows a property's one comment on its accessor, option and prop", () => {
  const file = join(import.meta.dirname, "game.tsx");
  const head = 'import { IrisEffect, ScreenFx } from "three-screenfx"; import { Iris } from "three-screenfx/react";\n';
  const [before, ...marked] = (head + USES.map(([use]) => use).join(";\n")).split("‸");
  const service = ts.createLanguageService({
    ...ts.sys,
    useCaseSensitiveFileNames: undefined,
    getCompilationSettings: () => ({ strict: true, jsx: ts.JsxEmit.ReactJSX, module: ts.ModuleKind.Preserve }),
    getDefaultLibFileName: ts.getDefaultLibFilePath,
    getScriptFileNames: () => [file],
    getScriptVersion: () => "1",
    getScriptSnapshot: (name) =>
      ts.ScriptSnapshot.fromString(name === file ? before + marked.join("") : ts.sys.readFile(name)),
  });
  const shown = marked.map((_, index) => {
    const position = (before + marked.slice(0, index).join("")).length;
    return ts.displayPartsToString(service.getQuickInfoAtPosition(file, position)?.documentation);
  });
  expect(shown).toEqual(USES.map(([, comment]) => expect.stringContaining(comment)));
});
