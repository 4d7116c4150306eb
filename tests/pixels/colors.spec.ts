import { expectNear } from "../support/checks.js";
import { expect, test } from "../support/fixtures.js";

/** Each one's sRGB bytes, by the formulas of CSS Color 4. */
const COLORS = {
  "#44ccff80": [68, 204, 255],
  "rgba(68, 204, 255, 0.5)": [68, 204, 255],
  "rgb(68 204 255 / 100%)": [68, 204, 255],
  " SkyBlue ": [135, 206, 235],
  black: [0, 0, 0],
  "hsl(0.5turn 100% 25% / 0)": [0, 128, 128],
  "hwb(200 10% 20%)": [26, 145, 204],
  "lab(50 0 0)": [119, 119, 119],
  "oklch(0.62796 0.25768 29.234)": [255, 0, 0],
  "color(srgb-linear 0.5 0.2 1)": [188, 124, 255],
  "color(display-p3 0 1 0)": [0, 255, 0],
  "color-mix(in srgb, red 25%, blue)": [64, 0, 191],
};

test("any CSS colour is drawn as CSS reads it, without its alpha", async ({ run }) => {
  const pixels = await run(({ createRig, FX }, colors) => {
    const rig = createRig({ width: 8, height: 8 });
    const iris = rig.add("ScreenFxPass", new FX.IrisEffect({ progress: 1 }));
    return colors.map((color) => Object.assign(iris, { color }) && rig.draw().at(4, 4));
  }, Object.keys(COLORS));
  for (const [index, [color, bytes]] of Object.entries(COLORS).entries()) {
    await test.step(color, () => expectNear(pixels[index], [...bytes, 255], 1));
  }
});

test("what CSS cannot read is refused by name, and changes nothing", async ({ run }) => {
  const wrong = ["skybleu", "oklch(1 2)", "var(--accent)", "#44ccf", ""];
  const results = await run(({ FX }, wrong) => {
    const iris = new FX.IrisEffect({ color: "#4cf" });
    // three also warns of a colour that it cannot read.
    const { warn } = console;
    console.warn = () => {};
    const errors = wrong.map((color) => {
      try {
        iris.color = color;
        return "";
      } catch (error) {
        return String(error);
      }
    });
    console.warn = warn;
    return { errors, kept: iris.color.getHex() };
  }, wrong);
  expect(results.errors.map((error) => error.match(/IrisEffect\.color must be .* got "(.*)"$/)?.[1])).toEqual(wrong);
  expect(results.kept).toBe(0x44ccff);
});
