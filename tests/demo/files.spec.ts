import sharp from "sharp";
import { expect, test } from "./fixtures.js";
import {
  allowFlashes,
  CANVAS,
  control,
  drop,
  expectQuarters,
  file,
  press,
  STILL_AND_SMALL,
  type,
  VIDEO,
} from "./playground.js";

test.use(STILL_AND_SMALL);

const [RED, GREEN, BLUE, GREY] = [
  [200, 50, 50],
  [50, 200, 50],
  [50, 50, 200],
  [128, 128, 128],
];

/** An SVG with no size of its own, whose quarters have these colours from top left to bottom right. */
function quarters(...colours) {
  const square = (colour, at) => `<path d="M${(at % 2) * 32} ${(at >> 1) * 32}h32v32h-32z" fill="rgb(${colour})"/>`;
  return Buffer.from(
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64">${colours.map(square).join("")}</svg>`,
  );
}

const flat = async (name, [r, g, b], alpha = 1) => {
  const image = sharp({ create: { width: 8, height: 8, channels: 4, background: { r, g, b, alpha } } });
  return file(name, "image/png", await image.png().toBuffer());
};

test("ordinary images and videos show as the scene, upright and in their own colours", async ({ page }) => {
  await page.goto("blur.html?sigma=0");
  const images = {
    "a.png": [[RED, GREEN, BLUE, GREY], (image) => image.png()],
    "b.webp": [[GREEN, BLUE, GREY, RED], (image) => image.webp({ lossless: true })],
    "c.gif": [[BLUE, GREY, RED, GREEN], (image) => image.gif()],
    "past the texture limit.png": [
      [GREY, RED, GREEN, BLUE],
      (image) => image.resize(17_000, 64, { fit: "fill" }).png(),
    ],
  };
  for (const [name, [colours, encode]] of Object.entries(images)) {
    await drop(page, "scene", file(name, "", await encode(sharp(quarters(...colours))).toBuffer()));
    await expectQuarters(page, ...colours);
  }

  const stored = quarters(RED, GREEN, BLUE, GREY);
  // Orientation 6 asks for a quarter turn clockwise.
  const turned = await sharp(stored).withMetadata({ orientation: 6 }).jpeg({ quality: 100 }).toBuffer();
  await drop(page, "scene", file("photo.jpg", "image/jpeg", turned));
  await expectQuarters(page, BLUE, RED, GREY, GREEN);

  await drop(page, "scene", file("logo.svg", "image/svg+xml", stored));
  await expectQuarters(page, RED, GREEN, BLUE, GREY);

  await page.addStyleTag({ content: ".viewer { background: #00f !important }" });
  await drop(page, "scene", await flat("glass.png", [200, 100, 0], 0.5));
  await expectQuarters(page, ...Array(4).fill([100, 50, 127]));

  await drop(page, "scene", VIDEO);
  for (const colour of [BLUE, RED]) await expectQuarters(page, ...Array(4).fill(colour));
});

test("a file that cannot be read is named with its cause, and the picture before it stays", async ({ page }) => {
  await page.goto("portal.html?expansion=1&split=0");
  const good = await flat('say "<b>hi</b>".png', GREEN);
  const chooser = page.waitForEvent("filechooser");
  await press(page, "Pick a source…");
  await (await chooser).setFiles(good);
  await expectQuarters(page, GREEN, GREEN, GREEN, GREEN);
  await expect(page.locator("code")).toContainText('.load("say%20%22%3Cb%3Ehi%3C%2Fb%3E%22.png")');

  for (const [bad, cause] of [
    [file("<i>notes</i>.txt", "text/plain", "words"), "it is not an image or a video"],
    [file("empty.png", "image/png", ""), "it is empty"],
    [file("cut.png", "image/png", good.buffer.subarray(0, 20)), "the image is damaged"],
    [file("cut.webm", "video/webm", VIDEO.buffer.subarray(0, 20)), "the video is damaged"],
  ]) {
    await drop(page, "source", bad);
    await expect(page.getByRole("alert")).toContainText(`“${bad.name}” could not be read: ${cause}`);
  }
  await expectQuarters(page, GREEN, GREEN, GREEN, GREEN);
  await expect(control(page, "source")).toHaveValue("your file");

  await drop(page, "scene", await flat("backdrop.png", GREY));
  await drop(page, "source", VIDEO);
  await expectQuarters(page, BLUE, BLUE, BLUE, BLUE);
  await expect(page.getByRole("alert")).toBeEmpty();
});

test("a file's error is in sight from the button that picked it", async ({ page }) => {
  await page.setViewportSize({ width: 900, height: 360 });
  await page.goto("portal.html?source=none");
  const chooser = page.waitForEvent("filechooser");
  await press(page, "Pick a source…");
  await expect(page.locator(CANVAS)).not.toBeInViewport();
  await (await chooser).setFiles(file("empty.png", "image/png", ""));
  await expect(page.getByText("it is empty")).toBeInViewport({ ratio: 1 });
});

test("a dropped map drives the glitch", async ({ page }) => {
  await page.goto("glitch.html?split=0&flip=0&glow=0&noise=0&bleed=1&displacement=0");
  await allowFlashes(page);
  await drop(page, "scene", await flat("scene.png", RED));
  // Green in the map asks for all of the copy whose channels are swapped.
  await drop(page, "map", await flat("map.png", [128, 255, 0]));
  await expectQuarters(page, BLUE, BLUE, BLUE, BLUE);
});

test("a dropped silhouette shapes the iris", async ({ page }) => {
  await page.goto("iris.html?split=0&target=none&color=3232c8");
  await drop(page, "scene", await flat("scene.png", RED));
  const corner = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10"><path d="M5 5h5V0H5z"/></svg>';
  await drop(page, "shape", file("corner.svg", "image/svg+xml", corner));
  await type(page, "radius", 1);
  await expectQuarters(page, BLUE, RED, BLUE, BLUE);
});
