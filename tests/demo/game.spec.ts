import type { JSHandle } from "@playwright/test";
import type { Vector3 } from "three";
import type { Game } from "../../demo/src/game/Game";
import { expect, test } from "./fixtures.js";
import { differences, GROVE, startGame } from "./gamePlayer.js";

const viewport = { width: 400, height: 280 };
test.use({ viewport });

/** Where the hero's chest is on the canvas, in pixels from the top left. */
async function findHero(read: JSHandle<Game>["evaluate"]) {
  const { x, y } = await read((game) => ({ ...game.hero.position.clone().project(game.camera) }));
  return { x: Math.round(((1 + x) / 2) * viewport.width), y: Math.round(((1 - y) / 2) * viewport.height) };
}

test("the barrier slows petals, ripples under shots, and is hidden by a wall", async ({ page }) => {
  const { read, play, playUntil, hold, look } = await startGame(page, { pictures: true });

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
    const hits = await page.evaluateHandle(() => {
      const {
        shield: { barrier },
        hero,
      } = window.game;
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

test("each event in a fight has effects of its own, and a death ends behind the iris", async ({ page }) => {
  const { read, play, playUntil, takeHits } = await startGame(page);
  /** The effects that are on, besides the barrier, and whether time is held back. */
  const readEffects = () =>
    read(({ fx }) => {
      const names = ["blasts", "shake", "glitch", "invert", "hurt", "flash", "rush", "grade", "iris"];
      return [...names.filter((name) => (fx[name].effect ?? fx[name]).active), ...(fx.timeScale < 1 ? ["time"] : [])];
    });

  await test.step("a shot on the barrier, and the one that breaks it", async () => {
    await playUntil((game) => game.shield.energy < 1);
    expect(await readEffects()).toEqual([]);
    await play(1);
    await read(({ shield }) => void Object.assign(shield, { energy: 0 }));
    expect(await read(({ fx }) => fx.barriers.barriers.length)).toBe(1);
    await playUntil((game) => !game.shield.up);
    await play(0.05);
    expect(await readEffects()).toEqual(["glitch"]);
    await play(0.7);
    expect(await read(({ fx }) => fx.barriers.barriers.length)).toBe(0);
    await read(({ shield }) => void Object.assign(shield, { energy: 0.99 }));
    await play(0.5);
    expect(await read(({ fx }) => fx.barriers.barriers.length), "it rises when it is full").toBe(1);
  });

  await test.step("a kill", async () => {
    await page.keyboard.down("Space");
    await playUntil((game) => game.score === 1);
    await page.keyboard.up("Space");
    await play(0.05);
    expect(await readEffects()).toEqual(["blasts", "shake", "time"]);
    await expect(page.getByLabel("Sentries destroyed")).toHaveText("1");
    await play(1.5);
  });

  await test.step("a dash, which must rest", async () => {
    const start = await read((game) => game.hero.position.z);
    await page.keyboard.press("KeyQ");
    await play(0.1);
    expect(await readEffects()).toEqual(["rush"]);
    await play(0.5);
    const end = await read((game) => game.hero.position.z);
    expect(start - end).toBeGreaterThan(2);
    await page.keyboard.press("KeyQ");
    await play(0.2);
    expect(await read((game) => game.hero.position.z)).toBe(end);
  });

  await test.step("a wound shows where it came from, and the last heart leaves a tint", async () => {
    await takeHits(2);
    await play(0.05);
    expect(await readEffects()).toEqual(["shake", "hurt"]);
    expect(await read(({ fx }) => fx.hurt.effect.lean.x), "the sentry that is left stands west").toBeLessThan(-0.2);
    await takeHits(1);
    await play(1);
    expect(await readEffects()).toEqual(["hurt"]);
  });

  await test.step("a death", async () => {
    await takeHits(0);
    await play(0.05);
    expect(await readEffects()).toContain("invert");
    await expect(page.getByRole("img", { name: "0 of 3 hearts" })).toBeVisible();
    await play(0.8);
    expect(await readEffects()).toEqual(["grade", "time"]);
    await playUntil((game) => game.hero.hearts === 3);
    expect(await read(({ fx }) => fx.iris.effect.progress)).toBe(1);
    await playUntil((game) => !game.director.scene);
    expect(await readEffects()).toEqual([]);
    expect(await read(({ hero }) => hero.position.z)).toBe(2.4);
  });
});

test("the iris is a spotlight in the dark, and makes way for a portal", async ({ page }) => {
  const { read, play, hold } = await startGame(page);
  const readIris = () => read(({ fx, hero }) => fx.iris.effect.target === hero.position && fx.iris.effect.progress);
  await hold("KeyW", 3.5);
  await play(1);
  expect(await readIris()).toBe(1);
  await expect(page.locator("#hint")).toContainText("spotlight");

  await page.mouse.move(60, 160);
  await page.mouse.down();
  await play(0.8);
  await expect(page.locator("#hint")).toContainText("Step through");
  expect(await readIris()).toBe(0);
  await page.mouse.up();
  await play(2);
  expect(await readIris()).toBe(1);

  await page.keyboard.press("KeyE");
  await play(0.8);
  expect(await readIris()).toBe(0);
  await play(2);
  expect([await readIris(), await read((game) => game.here.world.name)]).toEqual([1, GROVE]);

  await hold("KeyS", 1.5);
  await play(1);
  expect(await readIris()).toBe(0);
});

test("Travel changes the world behind a wipe, and a beacon does so in a cutscene", async ({ page }) => {
  const { read, play, playUntil, goIntoTheDark } = await startGame(page);
  const readCovers = () =>
    read(({ fx }) => [fx.wipe, fx.fade, fx.letterbox, fx.iris].map(({ effect }) => effect.progress));

  await page.getByRole("button", { name: "Travel" }).click();
  await playUntil((game) => game.here === game.grove);
  expect(await readCovers()).toEqual([1, 0, 0, 0]);
  await playUntil((game) => !game.director.scene);
  await expect(page.locator("#place")).toHaveText(GROVE);

  await goIntoTheDark();
  await page.keyboard.down("KeyW");
  await playUntil((game) => game.grove.lit);
  await page.keyboard.up("KeyW");
  const place = await read((game) => game.hero.position.toArray());
  await page.keyboard.down("KeyD");
  await play(0.05);
  expect(await read(({ fx }) => fx.flash.effect.progress)).toBeGreaterThan(0.3);
  await play(1);
  expect(await readCovers()).toEqual([0, 0, 1, 0]);
  expect(await read((game) => game.hero.position.toArray()), "the hero waits").toEqual(place);
  await expect(page.locator(".commands")).toBeHidden();
  await page.keyboard.up("KeyD");

  await playUntil((game) => game.here === game.garden);
  expect((await readCovers())[1]).toBe(1);
  await playUntil((game) => !game.director.scene);
  expect(await readCovers()).toEqual([0, 0, 0, 0]);
});

test("the portal follows the pointer, and stepping through it does not pop", async ({ page }) => {
  const { read, play, look } = await startGame(page, { pictures: true });
  await page.mouse.move(100, 140);
  await page.mouse.down();
  await page.mouse.move(120, 112);
  await play(0.5);
  const before = await look(0.5);
  expect(await read((game) => game.fx.portal.effect.center.toArray())).toEqual([0.3, 0.6]);
  expect(await read((game) => game.fx.portal.effect.radius)).toBeCloseTo(0.36);

  await page.keyboard.press("KeyE");
  await play(0.95);
  // The swap follows the frame in which the portal has filled the view.
  const lastThroughPortal = await look(0.05);
  const firstBeyond = await look();
  expect(await read((game) => [game.here.world.name, game.fx.portal.effect.active])).toEqual([GROVE, false]);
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
