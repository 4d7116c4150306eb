import { writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { expect, test } from "@playwright/test";
import { read, root, samplesIn } from "./pages.js";

test.use({ viewport: { width: 400, height: 240 } });

test("the tutorial's code, as printed, is a game with a pause, a shield, hits and levels @slow", async ({ page }) => {
  const tutorial = read("docs/tutorial.md");
  const [, html] = tutorial.match(/```html\n(.*?)```/s);
  const index = test.info().outputPath("index.html");
  const peek = "Object.assign(window, { fx, ball, hero, floor });";
  writeFileSync(index, html);
  writeFileSync(test.info().outputPath("main.ts"), [...samplesIn(tutorial), peek].join("\n"));
  const problems = [];
  page.on("pageerror", (error) => problems.push(error.message));
  page.on("console", (message) => message.type() === "warning" && problems.push(message.text()));
  await page.goto(relative(join(root, "tests"), index));

  await page.waitForFunction("window.fx?.barriers.barriers.length === 1");
  await page.keyboard.press("Escape");
  const stoppedAt = await page.evaluate("ball.position.x");
  await page.waitForFunction("fx.pause.effect.sigma === 15");
  expect(await page.evaluate("ball.position.x")).toBe(stoppedAt);
  await page.getByRole("button", { name: "Resume" }).click();

  await page.waitForFunction("fx.barriers.barriers.length === 0");
  await page.waitForFunction("fx.blasts.active && fx.hurt.effect.active && fx.shake.effect.active");

  const firstFloor = await page.evaluate("floor.material.color.getHex()");
  await page.keyboard.down("ArrowRight");
  await page.waitForFunction("fx.iris.effect.active");
  await page.keyboard.up("ArrowRight");
  await page.waitForFunction("hero.position.x === 0 && fx.iris.effect.progress === 1");
  expect(await page.evaluate("floor.material.color.getHex()")).not.toBe(firstFloor);
  await page.waitForFunction("fx.barriers.barriers.length === 1 && fx.iris.effect.progress < 1");
  expect(problems.filter((problem) => !problem.includes("KHR_parallel_shader_compile"))).toEqual([]);
});
