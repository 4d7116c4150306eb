import sharp from "sharp";
import { expect, test } from "./fixtures.js";
import { commandOf, openEmptyPage, paste, previewLinesOf, withOwnGame } from "./pastedGame.js";
import { control, drop, EFFECTS, expectQuarters, file, photograph, STILL_AND_SMALL, VIDEO } from "./playground.js";
import { typeErrors } from "./typeErrors.js";

test.use({
  ...STILL_AND_SMALL,
  viewport: { width: 320, height: 240 },
  deviceScaleFactor: 1,
  permissions: ["clipboard-read", "clipboard-write"],
});

/** The picture is given this size, on whole pixels, so that two pages can be compared. */
const SIZE = { width: 192, height: 128 };

/** It states no size, and its name has what an address and a string must escape. */
const SVG = file(
  'logo "#1" 100%.svg',
  "image/svg+xml",
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 30 10"><path d="M2 9L9 1l20 8z" fill="#c33"/></svg>',
);

/** It changes everywhere, so that bending it shows. It has no hard edge, which a composer filters in other values. */
async function waves({ width, height }) {
  const pixels = Buffer.alloc(width * height * 3).map((_, index) => {
    const [x, y] = [Math.floor(index / 3) % width, Math.floor(index / 3 / width)];
    return [40 + x, 130 + 100 * Math.sin(x / 5) * Math.sin(y / 5), 240 - y][index % 3];
  });
  return file(
    "waves.png",
    "image/png",
    await sharp(pixels, { raw: { width, height, channels: 3 } })
      .png()
      .toBuffer(),
  );
}

const pixelsOf = async (page) =>
  sharp(await photograph(page))
    .removeAlpha()
    .raw()
    .toBuffer();

/** The share of the channels that differ by more than two ways of drawing one picture do. */
const shareDiffering = (a, b) => a.filter((value, index) => !(Math.abs(value - b[index]) <= 12)).length / a.length;

test.beforeEach(({ page }) =>
  page.addInitScript(({ width, height }) => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(
      `.viewer { position: fixed; top: 0; left: 0; width: ${width}px; height: ${height}px; border-radius: 0 !important; background: white }`,
    );
    document.adoptedStyleSheets = [sheet];
  }, SIZE),
);

async function open(page, address) {
  await page.goto(address);
  await control(page, "split").waitFor();
  const consent = page.getByRole("button", { name: "Show them" });
  if (await consent.isVisible()) await consent.dispatchEvent("click");
}

/** For each page: settings that are not its defaults, and a file for one of them. */
const CASES = {
  iris: ["softness=0.05&color=44ccff&target=none&center=0.4,0.6", { shape: SVG }],
  portal: ["rim=0.2&edgeGlow=2&edgeColor=ff0000&target=hero&worldRadius=2.5", { source: SVG }],
  blur: ["sigma=5"],
  barrier: ["color=ff8000&ringWidth=0.1&worldRadius=2&cells=8&time=3&added=0.2,0.2"],
  invert: ["amount=0.8"],
  glitch: ["seed=7&time=2&noise=0.2"],
  blast: ["strength=3&progress=0.4"],
  hurt: ["color=0000ff&from=left"],
  shake: ["trauma=1&seed=3&zoom=0.1"],
  rush: ["clearRadius=0.1&blur=0.4"],
  grade: ["brightness=1.3"],
  fade: ["color=ff0000"],
  wipe: ["pattern=grey+image&angle=1&color=ffffff"],
  // This late, the style shows only the live picture and its own colour.
  "cross-fade": ["style=CircleCrop&params.bgcolor=1,0,0,1&progress=0.85"],
};

async function give(page, files) {
  for (const [slot, given] of Object.entries(files)) {
    await drop(page, slot, given);
    await expect(control(page, slot)).toHaveValue("your file", { timeout: 20_000 });
  }
}

async function copy(page) {
  await page.getByRole("button", { name: "Copy code" }).dispatchEvent("click");
  await expect(page.getByRole("status")).toHaveText("Copied");
  return page.evaluate(() => navigator.clipboard.readText());
}

/** The code that the page shows after each of its commands. */
const codeOfCommands = (page) =>
  page
    .locator(".commands button")
    .evaluateAll((buttons) => buttons.map((button) => button.click() ?? document.querySelector("code").textContent));

const expectPicture = (page, expected) =>
  expect.poll(async () => shareDiffering(await pixelsOf(page), expected), { timeout: 15_000 }).toBeLessThan(0.01);

for (const name of EFFECTS) {
  const tag = name === "iris" ? [] : "@slow";
  test(`${name}'s code type-checks, runs as pasted, starts idle and gives its picture`, { tag }, async ({ page }) => {
    const [query, slots = {}] = CASES[name];
    await open(page, `${name}.html?v=2&split=1&${query}`);
    await expect(page.getByRole("alert")).toBeEmpty();
    const withStandIns = await page.locator("code").textContent();
    const files = { scene: await waves(SIZE), ...slots };
    await give(page, files);
    const plain = await pixelsOf(page);
    await page.getByRole("slider", { name: "Before and after" }).fill("0");
    const preview = await pixelsOf(page);
    expect(shareDiffering(preview, plain)).toBeGreaterThan(0.03);
    const code = await copy(page);
    const [, ...others] = await codeOfCommands(page);

    await openEmptyPage(page, SIZE, Object.values(files));
    expect([withStandIns, `${code}\n${previewLinesOf(code)}`, ...others].flatMap(typeErrors)).toEqual([]);
    await paste(page, withOwnGame(code, files.scene), previewLinesOf(code));
    // A shield is there from the start.
    if (name !== "barrier") await expectPicture(page, plain);
    await page.evaluate(() => window.later());
    await expectPicture(page, preview);

    await paste(page, withStandIns, others.map(commandOf).join("\n"));
    await page.evaluate(async () => {
      dispatchEvent(new Event("click"));
      while (!window.fx.pass.active) await new Promise(requestAnimationFrame);
      window.later();
      dispatchEvent(new Event("click"));
    });
  });
}

test("the code for a video type-checks, and plays it", { tag: "@slow" }, async ({ page }) => {
  await open(page, "portal.html?expansion=1&source=none");
  await give(page, { source: VIDEO });
  const code = await copy(page);
  await openEmptyPage(page, SIZE, [VIDEO]);
  expect(typeErrors(code)).toEqual([]);
  await paste(page, code, previewLinesOf(code));
  await page.evaluate(() => window.later());
  await expectQuarters(page, ...Array(4).fill([50, 50, 200]));
});
