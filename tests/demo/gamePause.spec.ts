import { expect, test } from "./fixtures.js";
import { differences, GARDEN, GROVE, startGame } from "./gamePlayer.js";

test.use({ viewport: { width: 320, height: 400 } });

test("a pause stops the game and then the drawing, and its menu keeps the keyboard", async ({ page }) => {
  const { read, countDraws, play, hold } = await startGame(page);
  const menu = page.getByRole("dialog", { name: "Paused" });
  const { keyboard } = page;

  await test.step("Escape stops the game, and then the drawing", async () => {
    const place = await read((game) => game.hero.position.toArray());
    await keyboard.press("Escape");
    await expect(menu.getByRole("button", { name: "Resume" })).toBeFocused();
    await hold("KeyD", 0.5);
    await keyboard.press("Digit1");
    expect(await read((game) => [game.fx.pause.effect.sigma, game.director.scene])).toEqual([15, null]);
    expect(await read((game) => game.hero.position.toArray())).toEqual(place);
    const draws = await countDraws();
    expect(draws).toBeGreaterThan(0);
    await play(2);
    expect(await countDraws()).toBe(draws);
  });

  await test.step("Tab and the arrows go round the menu", async () => {
    await keyboard.press("Shift+Tab");
    await expect(menu.getByLabel("Flashes")).toBeFocused();
    await keyboard.press("Tab");
    await expect(menu.getByRole("button", { name: "Resume" })).toBeFocused();
    for (let item = 0; item < 3; item++) await keyboard.press("ArrowUp");
    await keyboard.press("Home");
    await play(0.5);
    expect(await read((game) => game.fx.pause.effect.sigma)).toBe(0);
    for (let item = 0; item < 3; item++) await keyboard.press("ArrowDown");
    await keyboard.press("Enter");
    await expect(menu).toBeHidden();
  });

  await test.step("an Enter held on Pause does not resume, and Space then fires", async () => {
    await page.getByRole("button", { name: "Pause" }).focus();
    await keyboard.down("Enter");
    await keyboard.down("Enter");
    await keyboard.up("Enter");
    await expect(menu).toBeVisible();
    await keyboard.press("Space");
    await expect(menu).toBeHidden();
    await hold("Space", 1);
    expect(await read((game) => [game.fx.pause.paused, game.score])).toEqual([false, 1]);
  });

  await test.step("keys that were held in play do not work the menu", async () => {
    for (const key of ["Space", "ArrowUp"]) {
      await keyboard.down(key);
      await keyboard.press("Escape");
      // A second `down` is the key's repeat.
      await keyboard.down(key);
      await keyboard.up(key);
      await expect(menu.getByRole("button", { name: "Resume" }), key).toBeFocused();
      await keyboard.press("Escape");
    }
  });
});

test("every scene stands still in a pause, and Restart gives a fresh game from any of them", async ({ page }) => {
  const { read, play, playUntil, hold, takeHits, goIntoTheDark } = await startGame(page);
  const readState = () =>
    read(({ fx, hero, here, garden, grove, shield, score, director }) => ({
      scene: director.scene,
      world: here.world.name,
      hero: [hero.hearts, ...hero.position.toArray()],
      shield: shield.up,
      score,
      lit: [garden.lit, grove.lit],
      covers: [fx.iris, fx.wipe, fx.fade, fx.letterbox].map(({ effect }) => effect.progress),
      tints: [fx.grade.effect.saturation, fx.grade.effect.brightness, fx.hurt.level],
      portal: [fx.portal.effect.radius, fx.portal.effect.expansion],
    }));
  async function restart() {
    await page.getByRole("button", { name: "Restart" }).press("Enter");
    await play(0.3);
  }
  const fresh = await readState();
  expect(fresh.world).toBe(GARDEN);

  const scenes = {
    portal: () => page.keyboard.press("KeyE"),
    travel: () => takeHits(1).then(() => page.keyboard.press("Digit1")),
    death: () => takeHits(0).then(() => play(1)),
    beacon: () => goIntoTheDark().then(() => hold("KeyW", 2.5)),
  };
  for (const [scene, begin] of Object.entries(scenes)) {
    await test.step(scene, async () => {
      await hold("Space", 1);
      await read((game) => game.enter(game.grove));
      await begin();
      await play(0.3);
      await page.keyboard.press("Escape");
      const paused = await readState();
      expect(paused).toMatchObject({ scene, world: GROVE });
      expect(paused.score).toBeGreaterThan(0);
      await play(3);
      expect(await readState()).toEqual(paused);

      await restart();
      await playUntil((game) => !game.director.scene);
      expect(await readState()).toEqual(fresh);
      await play(1);
      expect(await readState()).toEqual(fresh);
    });
  }

  await test.step("a restart", async () => {
    await page.keyboard.press("Escape");
    await restart();
    await hold("KeyD", 0.1);
    await page.keyboard.press("Escape");
    expect(await readState()).toMatchObject({ scene: "restart" });
    await restart();
    await playUntil((game) => !game.director.scene);
    expect(await readState()).toEqual(fresh);
  });

  await test.step("a scene goes on after Resume", async () => {
    await page.keyboard.press("Digit1");
    await play(0.3);
    await page.keyboard.press("Escape");
    await play(1);
    await page.keyboard.press("Escape");
    await playUntil((game) => !game.director.scene);
    expect(await readState()).toEqual({ ...fresh, world: GROVE });
  });
});

test("the paused picture survives a lost context, and Restart dissolves it", { tag: "@slow" }, async ({ page }) => {
  const { play, look } = await startGame(page, { pictures: true });
  const drawFrames = (count) =>
    page.evaluate(async (count) => {
      for (let frame = 0; frame < count; frame++) await new Promise((done) => setTimeout(done, 0, clock.drawFrame(0)));
    }, count);
  await page.keyboard.press("Escape");
  const paused = await look(0.5);
  const restored = await page.locator("canvas").evaluate(async (canvas: HTMLCanvasElement) => {
    const extension = canvas.getContext("webgl2").getExtension("WEBGL_lose_context");
    const next = (type) => new Promise((resolve) => canvas.addEventListener(type, () => setTimeout(resolve)));
    extension.loseContext();
    await next("webglcontextlost");
    extension.restoreContext();
    await next("webglcontextrestored");
    const { draws } = window.clock;
    window.clock.drawFrame(0);
    return window.clock.draws > draws;
  });
  expect(restored, "it draws again by itself").toBe(true);
  expect(differences(paused, await look()).length).toBe(0);

  await page.getByRole("button", { name: "Restart" }).click();
  await drawFrames(3);
  const pixels = paused.width * paused.height;
  const frozen = await look();
  expect(differences(paused, frozen, 5).length).toBe(0);
  const halfway = await look(0.3);
  await play(0.5);
  const fresh = await look();
  for (const end of [paused, fresh]) expect(differences(halfway, end, 5).length / pixels).toBeGreaterThan(0.3);
});
