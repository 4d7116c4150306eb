import { expect, test } from "@playwright/test";
import { manualPages, read } from "./pages.js";

// Loading it reads the library's source, which listing the tests should not wait for.
const loadTables = () => import("./optionTables.js");

test("the tables of options are up to date; if not, run `npm run tables`", async () => {
  const { withFreshTables } = await loadTables();
  for (const page of manualPages) expect.soft(read(page), page).toBe(withFreshTables(read(page)));
});

test("each effect and each controller has a table of its options", async () => {
  const { optionTypes, typesInTables } = await loadTables();
  const tabled = manualPages.map(read).flatMap(typesInTables);
  const explainedInProse = [
    "ControllerOptions",
    "CoverOptions",
    "FlashPlayOptions",
    "PlayOptions",
    "RushPlayOptions",
    "ScreenFxOptions",
    "SlowOptions",
    "StageOptions",
  ];
  expect(optionTypes.filter((name) => !tabled.includes(name)).sort()).toEqual(explainedInProse);
});

test("a default in a doc comment agrees with the declaration below it", async () => {
  const { optionTypes, fieldsOf, declaredDefault, documentedDefault } = await loadTables();
  const fields = optionTypes.flatMap(fieldsOf).filter(declaredDefault);
  const disagrees = (field) => !documentedDefault(field).split(/,? /).includes(declaredDefault(field));
  expect(fields.length).toBeGreaterThan(40);
  expect(fields.filter(disagrees).map(({ name }) => name)).toEqual([]);
});
