import { expect, test } from "../support/fixtures.js";
import { revision } from "../support/three.js";

test(`the lab, the library and the host all run on three ${revision}`, async ({ run }) => {
  const seen = await run(({ THREE, FX, PP }) => ({
    lab: Number(THREE.REVISION),
    library: new FX.IrisEffect().color instanceof THREE.Color,
    host: new PP.VignetteEffect() instanceof THREE.EventDispatcher,
  }));
  expect(seen).toEqual({ lab: revision, library: true, host: true });
});
