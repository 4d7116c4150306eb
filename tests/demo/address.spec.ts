import { expect, test } from "./fixtures.js";
import { control, controlValues, drop, PHONE, press, queryOf, STILL_AND_SMALL, type, VIDEO } from "./playground.js";
import { ADDRESSES, OPENINGS } from "./version1Addresses.js";

test.use({ ...STILL_AND_SMALL, viewport: PHONE });

/** What has been added since must not change how such an address looks. */
const FLAT = { barrier: { glow: 0, contact: 0, cells: 0 }, portal: { edgeGlow: 0, occlusion: false } };

const QUICK = ["barrier.html?color=ff8000", "portal.html?target=hero&worldRadius=2"];

for (const address of [...Object.keys(OPENINGS).map((name) => `${name}.html`), ...Object.keys(ADDRESSES)]) {
  test(`version 1's ${address} opens whole`, { tag: QUICK.includes(address) ? [] : "@slow" }, async ({ page }) => {
    const [name] = address.split(".");
    const changes = ADDRESSES[address];
    await page.goto(address);
    expect(await controlValues(page)).toMatchObject({ ...OPENINGS[name], ...changes, ...(changes && FLAT[name]) });
    await expect(page.getByRole("alert")).toBeEmpty();
    await expect(page.getByText("It had no use for")).toHaveCount(0);
  });
}

test("another site's additions to a link are no error, and a version from the future is named", async ({ page }) => {
  await page.goto("barrier.html?utm_source=x&<b>=1");
  await expect(page.getByText("It had no use for “utm_source” and “<b>”.")).toBeVisible();
  await expect(page.getByRole("alert")).toBeEmpty();
  await expect(control(page, "glow"), "it is not taken for version 1").toHaveValue("0.600");

  await page.goto("fade.html?v=3&progress=0.25");
  await expect(page.getByRole("alert")).toContainText("“v=3” may not open as it was made");
  await expect(control(page, "progress")).toHaveValue("0.250");
});

test("an address holds every setting and the added barriers, and says that it leaves out a file", async ({ page }) => {
  await page.goto("barrier.html");
  await press(page, "add()");
  await press(page, "add()");
  await type(page, "cells", 9);
  await expect
    .poll(() => queryOf(page))
    .toMatchObject({ v: "2", cells: "9", glow: "0.6", added: expect.stringContaining("_") });
  const values = await controlValues(page);
  const [loop] = (await page.locator("code").textContent()).match(/of \[\[[\d., ]+\], \[[\d., ]+\]\]/);

  await page.reload();
  expect(await controlValues(page)).toEqual(values);
  await expect(page.locator("code")).toContainText(loop);
  await drop(page, "map", VIDEO);
  await expect(page.getByText("The address cannot hold a file, so it leaves out your map.")).toBeVisible();
});

test("a style's parameters come and go with it, and its address holds them", { tag: "@slow" }, async ({ page }) => {
  await page.goto("cross-fade.html?params.size=3,2&style=GridFlip");
  await expect(page.getByText("By TimDonselaar. Licence: MIT.").first()).toBeVisible();
  expect(await controlValues(page)).toMatchObject({ "params.size x": 3, "params.size y": 2, "params.pause": 0.1 });
  await control(page, "style").selectOption("wind");
  await expect(control(page, "params.pause")).toHaveCount(0);
  await expect.poll(() => queryOf(page)).toMatchObject({ style: "wind", "params.size": "0.2" });
  await expect(page.getByRole("alert")).toBeEmpty();
});
