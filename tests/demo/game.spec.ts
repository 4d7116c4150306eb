import type { JSHandle } from "@playwright/test";
import { PNG } from "pngjs";
import type { Vector3 } from "three";
import type { Game } from "../../demo/src/game/Game";
import { expect, test } from "./fixtures.js";
import { colorAt, differences, startGame } from "./gamePlayer.js";

const viewport = { width: 400, height: 280 };
test.use({ viewport });

const COVER = [5, 4, 15];

/** Where the hero's chest is on the canvas, in pixels from the top left. */
async function findHero(read: JSHandle<Game>["evaluate"]) {
  const { x, y } = await read((game) => ({ ...game.hero.position.clone().project(game.camera) }));
  return { x: Math.round(((1 + x) / 2) * viewport.width), y: Math.round(((1 - y) / 2) * viewport.height) };
}

function expectColor(actual, expected) {
  expect(Math.max(...actual.map((value, index) => Math.abs(value - expected[index])))).toBeLessThanOrEqual(1);
}

test("the barrier slows petals, ripples under shots, and is hidden by a wall", async ({ page }) => {
  const { game, read, play, playUntil, hold, look } = await startGame(page);

  /** How fast flakes fall that start at the hero's chest, and well away from it, as shares of their own speeds. */
  async function fallRates() {
    await read(({ here, hero }) => {
      for (const index of [0, 1]) here.world.fall.flakes[index].position.copy(hero.position).x += index * 4;
    });
    await play(0.2);
    return read(({ here, hero }) =>
      here.world.fall.flakes.slice(0, 2).map(({ position, speed }) => (hero.position.y - position.y) / 0.2 / speed),
    );
  }

  /** The pixels that the barrier changes in the present frame. */
  async function barrierPixels() {
    const shown = await look();
    await read((game) => {
      game.shield.barrier.opacity = 0;
    });
    const hidden = await look();
    await read((game) => {
      game.shield.barrier.opacity = 1;
    });
    return differences(shown, hidden);
  }

  await test.step("petals", async () => {
    const [inside, outside] = await fallRates();
    expect(inside).toBeLessThan(0.2);
    expect(outside).toBeCloseTo(1);
  });

  await test.step("a shot ripples it and leaves the hero whole", async () => {
    const hits = await game.evaluateHandle(({ shield: { barrier }, hero }) => {
      const distances: number[] = [];
      const hit = barrier.hit.bind(barrier);
      barrier.hit = (point: Vector3) => {
        distances.push(point.distanceTo(hero.position));
        hit(point);
      };
      return distances;
    });
    await playUntil((game) => game.shield.energy < 1);
    const [distance] = await hits.jsonValue();
    expect(distance).toBeGreaterThan(1.1);
    expect(distance).toBeLessThanOrEqual(1.3);
    expect(await read((game) => game.hero.hearts)).toBe(3);
    expect(await page.getByRole("meter").evaluate(({ value }) => value)).toBeLessThan(0.9);
  });

  await test.step("a wall hides its lower half", async () => {
    const inTheOpen = await barrierPixels();
    const open = await findHero(read);
    await hold("KeyA", 0.9);
    await play(1);
    const behindWall = await barrierPixels();
    const covered = await findHero(read);
    // In the middle, the ball touches the wall's face and lights it.
    const underfoot = (pixels, hero) => pixels.filter(({ x, y }) => y > hero.y + 6 && x < hero.x - 20).length;
    expect(underfoot(inTheOpen, open)).toBeGreaterThan(80);
    expect(underfoot(behindWall, covered)).toBe(0);
    expect(behindWall.length).toBeGreaterThan(50);
  });

  await test.step("its button turns it off", async () => {
    await page.getByRole("button", { name: "Barrier", pressed: true }).click();
    expect((await fallRates())[0]).toBeCloseTo(1);
    expect(await read((game) => game.shield.barrier.opacity)).toBeCloseTo(0);
    await expect(page.getByRole("button", { name: "Barrier", pressed: false })).toBeVisible();
  });
});

test("a kill glitches; a death inverts the world but not the HUD, and the iris brings the hero back", async ({
  page,
}) => {
  const { read, play, playUntil, hold, look } = await startGame(page);
  const spawn = await read((game) => game.hero.position.toArray());

  await test.step("a kill", async () => {
    await page.keyboard.down("Space");
    await playUntil((game) => game.score === 1, 0.25);
    await page.keyboard.up("Space");
    await play(0.05);
    expect(await read((game) => game.fx.glitch.effect.weight)).toBeGreaterThan(0.9);
    await expect(page.getByLabel("Sentries destroyed")).toHaveText("1");
  });

  await test.step("a death", async () => {
    await page.keyboard.press("Digit2");
    await hold("ArrowUp", 0.7);
    await playUntil((game) => game.hero.hearts === 0);
    await expect(page.getByRole("img", { name: "0 of 3 hearts" })).toBeVisible();
    const pause = await page.getByRole("button", { name: "Pause" }).boundingBox();
    const [x, y] = [Math.round(pause.x + 15), Math.round(pause.y + 20)];

    const inverted = await look(0.3);
    const cream = [255, 243, 223];
    expectColor(colorAt(PNG.sync.read(await page.screenshot()), x, y), cream);
    await read((game) => game.fx.invert.stop());
    const plain = await look();
    const negative = { ...plain, data: plain.data.map((value) => 255 - value) };
    const hero = await findHero(read);
    // The iris has begun to close in the corners by now.
    expect(differences(inverted, negative).filter(({ x, y }) => Math.hypot(x - hero.x, y - hero.y) < 100)).toEqual([]);
  });

  await test.step("the iris", async () => {
    const hero = await findHero(read);
    const closing = await look(0.8);
    expectColor(colorAt(closing, hero.x + 120, hero.y), COVER);
    expect(Math.max(...colorAt(closing, hero.x, hero.y))).toBeGreaterThan(60);
    expect(await read((game) => game.hero.position.toArray())).not.toEqual(spawn);

    await playUntil((game) => game.hero.hearts === 3);
    expect(await read((game) => game.fx.iris.effect.progress)).toBe(1);
    expect(await read((game) => game.hero.position.toArray())).toEqual(spawn);
    await playUntil((game) => !game.travelling);
    expect(await read((game) => [game.fx.iris.effect.progress, game.fx.invert.effect.amount])).toEqual([0, 0]);
  });
});

test("the iris is a spotlight in the dark as far as the beacon, and changes the level", async ({ page }) => {
  const { read, play, playUntil, hold, look } = await startGame(page);
  await hold("KeyW", 3.5);
  await play(1);
  const dark = await look();
  const hero = await findHero(read);
  expectColor(colorAt(dark, 10, hero.y), COVER);
  expect(Math.max(...colorAt(dark, hero.x, hero.y))).toBeGreaterThan(60);
  await expect(page.locator("#hint")).toContainText("spotlight");

  await hold("KeyS", 1.5);
  await play(1);
  expect(await read((game) => game.fx.iris.effect.progress)).toBe(0);

  await hold("KeyW", 4);
  expect(await read((game) => game.fx.iris.effect.progress)).toBe(1);
  await hold("KeyW", 1);
  await play(1);
  expect(await read((game) => game.fx.iris.effect.progress)).toBe(0);
  await expect(page.locator("#hint")).toContainText("You reached the beacon");

  await page.getByRole("button", { name: "Iris" }).click();
  await playUntil((game) => game.here.world.name === "Midnight Grove");
  expect(await read((game) => game.fx.iris.effect.progress)).toBe(1);
  await playUntil((game) => !game.travelling);
  expect(await read((game) => game.fx.iris.effect.progress)).toBe(0);
  await expect(page.locator("#place")).toHaveText("Midnight Grove");
});

test("the portal follows the pointer, and stepping through it does not pop", async ({ page }) => {
  const { read, play, look } = await startGame(page);
  await page.mouse.move(100, 140);
  await page.mouse.down();
  await page.mouse.move(120, 112);
  await play(0.5);
  const before = await look(0.5);
  expect(await read((game) => game.fx.portal.effect.center.toArray())).toEqual([0.3, 0.6]);
  expect(await read((game) => game.fx.portal.effect.radius)).toBeCloseTo(0.36);

  await page.keyboard.press("KeyE");
  await play(0.5);
  const lastThroughPortal = await look(0.5);
  const firstBeyond = await look();
  expect(await read((game) => [game.here.world.name, game.fx.portal.effect.active])).toEqual(["Midnight Grove", false]);
  const pixels = viewport.width * viewport.height;
  expect(differences(before, firstBeyond, 5).length / pixels).toBeGreaterThan(0.7);
  // The shield refracts linear light in a portal and displayed values on the canvas, which shows a little at sharp edges.
  // Its radius is 1.3 at a distance of 11.1 in a 45° view, which is 39.8 px, and rounding adds up to 2.
  const hero = await findHero(read);
  const changed = differences(lastThroughPortal, firstBeyond, 5);
  expect(changed.filter(({ x, y }) => Math.hypot(x - hero.x, y - hero.y) > 42)).toEqual([]);
  expect(differences(lastThroughPortal, firstBeyond, 40).length / pixels).toBeLessThan(0.0005);

  await page.mouse.up();
  await page.mouse.down();
  await play(1);
  expect(await read((game) => game.fx.portal.effect.active)).toBe(true);
  await page.mouse.up();
  await play(1);
  expect(await read((game) => game.fx.portal.effect.active)).toBe(false);
});
