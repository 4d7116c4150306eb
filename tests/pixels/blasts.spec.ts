import { expectAtMost, expectVisible } from "../support/checks.js";
import { expect, test } from "../support/fixtures.js";

for (const where of ["on screen", "in the world"]) {
  test(`a blast ${where} follows its formula, and removes itself`, async ({ run }) => {
    const { errors, changes, left } = await run(({ rigFor, FX, THREE, Picture }, where) => {
      const camera = new THREE.OrthographicCamera(-1, 1, 1, -1, 0.1, 20);
      const rig = rigFor("canvas", { width: 120, height: 120, camera, picture: (x, y) => [2 * x, 2 * y, 0] });
      const [blasts] = rig.mount(new FX.BlastEffect()).effects;
      const place =
        where === "on screen" ? { radius: 0.45 } : { target: new THREE.Vector3(0, 0, -5), worldRadius: 0.9 };
      blasts.add({ ...place, duration: 0.4 });
      const frames = [0.25, 0.5].map((progress) => {
        const radius = 54 * (1 - (1 - progress) ** 2);
        const bend = 0.13 * (1 - progress);
        const expected = Picture.paint(120, 120, (x, y) => {
          const distance = Math.hypot(x - 59.5, y - 59.5);
          const wave = 2 * Math.min(Math.max((1 - distance / radius) / (0.6 - 0.35 * progress), 0), 1) - 1;
          const push = 3.5 * wave * (1 - wave ** 2) ** 2;
          const sheen = Math.max(-(push ** 3), 0) * 3.5 * bend;
          const bent = [x, y].map((at) => 2 * (at + ((at - 59.5) / distance) * push * bend * radius));
          return [...bent, 0].map((byte) => byte + (255 - byte) * sheen);
        });
        const picture = rig.draw(0.1);
        return { error: picture.maxDifference(expected), change: picture.maxDifference(rig.input) };
      });
      const last = (rig.draw(0.1) && rig.draw(0.1)).maxDifference(rig.input);
      return {
        errors: [...frames.map(({ error }) => error), last],
        changes: frames.map(({ change }) => change),
        left: blasts.blasts.length,
      };
    }, where);
    expectVisible(changes);
    expectAtMost(errors, 1);
    expect(left).toBe(0);
  });
}

for (const game of [
  { way: "canvas" },
  { way: "canvas", searches: true },
  { way: "EffectPass" },
  { way: "addTo after OutputPass" },
]) {
  test(`forty blasts show at once, and none through a wall: ${JSON.stringify(game)}`, async ({ run }) => {
    const { onWall, missing } = await run(
      ({ rigFor, FX, THREE, panel, pictures, hideCanvasDepth }, { way, searches }) => {
        const camera = new THREE.OrthographicCamera(0, 8, 6, 0, 0.1, 20);
        const rig = rigFor(way, { width: 160, height: 120, camera, picture: pictures.flat(0, 60, 0) });
        if (searches) hideCanvasDepth(rig.gl);
        rig.scene.add(panel("blue", [4, 5.5, -2], 8, 1));
        const [blasts] = rig.mount(new FX.BlastEffect()).effects;
        const plain = rig.draw();
        const cells = Array.from({ length: 48 }, (_, index) => [index % 8, index >> 3]);
        const point = new THREE.Vector3();
        // One vector serves them all, as a game's would.
        for (const [x, y] of cells)
          blasts.add({ target: point.set(x + 0.5, y + 0.5, -5), worldRadius: 0.6, duration: 0.25 });
        const picture = rig.draw(0.1);
        const changeIn = ([column, row]) =>
          picture.maxDifference(plain, (x, y) => Math.floor(x / 20) === column && Math.floor(y / 20) === row);
        return {
          onWall: picture.maxDifference(plain, (_x, y) => y >= 100),
          missing: cells.slice(0, 40).filter((cell) => changeIn(cell) < 15),
        };
      },
      game,
    );
    expect({ onWall, missing }).toEqual({ onWall: 0, missing: [] });
  });
}
