import STYLES from "gl-transitions";
import { expect, test } from "./fixtures.js";
import { control, PHONE, press, STILL_AND_SMALL } from "./playground.js";

test.use({ ...STILL_AND_SMALL, viewport: PHONE });

const tile = (page, name) => page.getByRole("listitem").filter({ has: page.getByRole("link", { name, exact: true }) });
const pictureOf = (item) => item.locator("canvas.drawn").evaluate((canvas) => canvas.toDataURL());

test("the gallery credits every style, draws only what is in view, and plays and opens one", async ({ page }) => {
  await page.goto("transitions.html");
  await expect(page.locator("#built-in a")).toHaveText(["Fade", "Iris", ...Array(6).fill(/^Wipe: /)]);
  await expect(page.locator("#styles li")).toHaveCount(STYLES.length);
  expect((await page.locator("#styles li").allTextContents()).sort()).toEqual(
    STYLES.map(({ name, author, license }) => `${name}By ${author}. Licence: ${license}.`).sort(),
  );

  await page.getByRole("searchbox").fill(" bsd ");
  await expect(page.getByRole("status")).toHaveText("2 of 133 transitions match.");
  const curl = tile(page, "InvertedPageCurl");
  const poster = await pictureOf(curl);
  expect(await pictureOf(tile(page, "StereoViewer"))).not.toBe(poster);
  expect(await page.locator("canvas.drawn").count()).toBeLessThan(12);

  await press(page, "Play InvertedPageCurl");
  await expect.poll(() => pictureOf(curl), { intervals: [20] }).not.toBe(poster);
  await expect.poll(() => pictureOf(curl), { timeout: 30_000 }).toBe(poster);
  await curl.getByRole("link").click();
  await expect(control(page, "style")).toHaveValue("InvertedPageCurl");
});

test("only the pages that show the styles download them, and a failed download is named", { tag: "@slow" }, async ({
  page,
}) => {
  let requests = 0;
  await page.route(/gl-transitions/, (route) => {
    requests++;
    return route.fulfill({ contentType: "text/javascript", body: 'throw new Error("cut short")' });
  });
  await page.goto("wipe.html");
  await control(page, "pattern").waitFor();
  expect(requests).toBe(0);
  for (const name of ["cross-fade", "transitions"]) {
    await page.goto(`${name}.html`);
    await expect(page.getByRole("alert")).toContainText("cut short");
  }
});
