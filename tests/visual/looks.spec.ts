import { test } from "../support/fixtures.js";
import { expectGolden } from "../support/golden.js";
import { LOOKS } from "./looks.js";

const SHAPES = { landscape: { width: 80, height: 48 }, portrait: { width: 48, height: 80 } };

for (const group of Object.keys(LOOKS)) {
  for (const [shape, size] of Object.entries(SHAPES)) {
    for (const pixelRatio of [1, 1.5, 2]) {
      test(`${group}, ${shape}, at a pixel ratio of ${pixelRatio}`, { tag: "@golden" }, async ({ run }) => {
        const pictures = await run(({ drawLooks, LOOKS }, { group, view }) => drawLooks(LOOKS[group], view), {
          group,
          view: { ...size, pixelRatio },
        });
        for (const [name, picture] of pictures) {
          expectGolden(`${group}/${name.replaceAll(" ", "-")}-${shape}-${pixelRatio}x`, picture);
        }
      });
    }
  }
}
