import type { Texture } from "three";
import { expectAtMost } from "../support/checks.js";
import { expect, test } from "../support/fixtures.js";

const SLOTS = ["portal", "iris", "barrier", "glitch"] as const;

test("a portal shows a transformed texture as three shows it for a background", async ({ run }) => {
  const errors = await run(({ createRig, FX, THREE, textureOf, Picture, pictures }) => {
    const rig = createRig({ width: 64, height: 64, picture: null });
    const portal = rig.add("ScreenFxPass", new FX.PortalEffect());
    const wrapped = (texture: Texture, wrap) => Object.assign(texture, { wrapS: wrap, wrapT: wrap });
    const changes: Record<string, (texture: Texture) => unknown> = {
      quarter: (texture) => [texture.repeat.setScalar(0.5), texture.offset.set(0.5, 0.25)],
      flipped: (texture) => [texture.repeat.setY(-1), texture.offset.setY(1)],
      rotated: (texture) => Object.assign(texture, { rotation: 0.6 }).center.set(0.3, 0.6),
      repeated: (texture) => wrapped(texture, THREE.RepeatWrapping).offset.set(0.25, 3.5),
      mirrored: (texture) => wrapped(texture, THREE.MirroredRepeatWrapping).repeat.setScalar(2),
      ownMatrix: (texture) => Object.assign(texture, { matrixAutoUpdate: false }).matrix.set(0, 1, 0, 1, 0, 0, 0, 0, 1),
      flipY: (texture) => Object.assign(texture, { flipY: true }),
      onePoint: (texture) => [texture.repeat.setScalar(0), texture.offset.set(0.7, 0.2)],
    };
    const entries = Object.entries(changes).map(([name, change]) => {
      const filters = { magFilter: THREE.LinearFilter, minFilter: THREE.LinearFilter };
      const texture = textureOf(Picture.paint(64, 64, pictures.gradient), filters);
      change(texture);
      rig.scene.background = null;
      const ours = Object.assign(portal, { source: texture, expansion: 1 }) && rig.draw();
      rig.scene.background = texture;
      portal.expansion = 0;
      // Along the border, three filters in what lies outside the region.
      return [name, ours.maxDifference(rig.draw(), (x, y) => x % 63 > 0 && y % 63 > 0)];
    });
    return Object.fromEntries(entries);
  });
  expectAtMost(errors, 2);
});

for (const slot of SLOTS) {
  test(`a sheet's frame looks as it does cut out, with nothing of its neighbours: ${slot}`, async ({ run }) => {
    const results = await run(({ THREE, slotRig, canvasOf, paintBadge }, slot) => {
      const { drawWith } = slotRig(slot);
      // Magnified, and then shrunk to a few mip levels down.
      return [16, 512].map((side) => {
        const sheet = canvasOf(side * 4, (context) => {
          context.fillStyle = "white";
          context.fillRect(0, 0, side * 4, side * 4);
          context.translate(side, side * 2);
          context.clearRect(0, 0, side * 2, side);
          paintBadge(context, side * 2, side);
        });
        const cutOut = Object.assign(document.createElement("canvas"), { width: side * 2, height: side });
        paintBadge(cutOut.getContext("2d"), side * 2, side);
        const frame = new THREE.CanvasTexture(sheet);
        const whole = drawWith(frame);
        frame.repeat.set(0.5, 0.25);
        frame.offset.set(0.25, 0.25);
        const expected = drawWith(new THREE.CanvasTexture(cutOut));
        return { wrong: drawWith(frame).shareDiffering(expected, 4), control: whole.shareDiffering(expected, 4) };
      });
    }, slot);
    for (const { wrong, control } of results) {
      expect(control).toBeGreaterThan(0.1);
      // A tile of its own is filtered across its seam, where a frame holds its edge.
      expect(wrong).toBeLessThanOrEqual({ portal: 0, iris: 0, barrier: 0.01, glitch: 0.01 }[slot]);
    }
  });

  test(`an image that is closed or dropped after its upload still shows: ${slot}`, async ({ run }) => {
    const { errors, control } = await run(async ({ THREE, slotRig, paintBadge }, slot) => {
      const { rig, drawWith } = slotRig(slot);
      // Wider than a byte can count.
      const canvas = Object.assign(document.createElement("canvas"), { width: 300, height: 100 });
      paintBadge(canvas.getContext("2d"), 300, 100);
      const load = async () => Object.assign(new THREE.Texture(await createImageBitmap(canvas)), { needsUpdate: true });
      const expected = drawWith(await load());

      const closedOnUpload = await load();
      closedOnUpload.onUpdate = () => closedOnUpload.image.close();
      drawWith(closedOnUpload);
      const [closedEarlier, dropped] = [await load(), await load()];
      const clone = closedEarlier.clone();
      for (const texture of [closedEarlier, dropped]) rig.renderer.initTexture(texture);
      closedEarlier.image.close();
      dropped.image = null;
      return {
        errors: [closedOnUpload, clone, closedEarlier, dropped].map((each) => drawWith(each).maxDifference(expected)),
        control: drawWith(null).shareDiffering(expected, 4),
      };
    }, slot);
    expect(control).toBeGreaterThan(0.1);
    expectAtMost(errors, 0);
  });

  test(`an SVG is as crisp as a large image, unaltered, and leaves nothing behind: ${slot}`, async ({ run }) => {
    const { wrong, control, altered, leaked } = await run(async ({ THREE, slotRig }, slot) => {
      const { rig, effect, drawWith } = slotRig(slot);
      const path = "M2 11L12 1L22 11Z";
      const svg = (size: string) =>
        `<svg xmlns="http://www.w3.org/2000/svg" ${size}><path d="${path}" fill="red"/></svg>`;
      const large = Object.assign(document.createElement("canvas"), { width: 2048, height: 1024 });
      const context = Object.assign(large.getContext("2d"), { fillStyle: "red" });
      context.scale(2048 / 24, 2048 / 24);
      context.fill(new Path2D(path));
      const reference = new THREE.CanvasTexture(large);
      const expected = drawWith(reference);
      const control = drawWith(null).shareDiffering(expected, 12);
      reference.dispose();
      effect.dispose();
      const before = rig.watch.live.Texture;

      const addresses = [
        `data:image/svg+xml,${svg('viewBox="0 0 24 12"')}`,
        `data:image/svg+xml,${svg('width="24" height="12"')}`,
        URL.createObjectURL(new Blob([svg('viewBox="0 0 24 12"')], { type: "image/svg+xml" })),
      ];
      const textures = await Promise.all(addresses.map((address) => new THREE.TextureLoader().loadAsync(address)));
      const states = () => textures.map(({ image, version, source }) => [image.outerHTML, version, source.version]);
      const state = String(states());
      const wrong = textures.map((texture) => drawWith(texture).shareDiffering(expected, 12));
      effect.dispose();
      return { wrong, control, altered: String(states()) !== state, leaked: rig.watch.live.Texture - before };
    }, slot);
    expect(control).toBeGreaterThan(0.1);
    expectAtMost(wrong, 0.002);
    expect({ altered, leaked }).toEqual({ altered: false, leaked: 0 });
  });

  test(`a cube, array or 3D texture is refused: ${slot}`, async ({ run }) => {
    const errors = await run(({ THREE, slotRig }, slot) => {
      const { drawWith } = slotRig(slot);
      return [new THREE.CubeTexture(), new THREE.DataArrayTexture(), new THREE.Data3DTexture()].map((texture) => {
        try {
          return drawWith(texture) && "accepted";
        } catch (error) {
          return String(error);
        }
      });
    }, slot);
    for (const error of errors) expect(error).toMatch(/^TypeError: \w+Effect\.(source|shape|map) must be/);
  });
}

// The glitch reads its map from a random place along the image's own axes, so its two pictures would differ.
for (const slot of ["portal", "iris", "barrier"] as const) {
  test(`a texture turned by a quarter looks as an image drawn that way: ${slot}`, async ({ run }) => {
    const { wrong, control } = await run(({ THREE, slotRig, paintBadge }, slot) => {
      const { drawWith } = slotRig(slot);
      const [wide, tall] = [
        [64, 32],
        [32, 64],
      ].map(([width, height]) => Object.assign(document.createElement("canvas"), { width, height }));
      paintBadge(wide.getContext("2d"), 64, 32);
      const context = tall.getContext("2d");
      context.setTransform(0, -1, 1, 0, 0, 64);
      context.drawImage(wide, 0, 0);
      const texture = new THREE.CanvasTexture(wide);
      const upright = drawWith(texture);
      Object.assign(texture, { rotation: Math.PI / 2 }).center.setScalar(0.5);
      const expected = drawWith(new THREE.CanvasTexture(tall));
      return { wrong: drawWith(texture).shareDiffering(expected, 4), control: upright.shareDiffering(expected, 4) };
    }, slot);
    expect(control).toBeGreaterThan(0.1);
    expect(wrong).toBeLessThan(0.005);
  });
}

test("pixel art from a blob keeps its hard edges", async ({ run }) => {
  const error = await run(async ({ THREE, slotRig, canvasOf, paintBadge }) => {
    const { drawWith } = slotRig("portal");
    const canvas = canvasOf(8, (context) => paintBadge(context, 8, 8));
    const blob = await new Promise<Blob>((resolve) => canvas.toBlob(resolve));
    const textures = [
      await new THREE.TextureLoader().loadAsync(URL.createObjectURL(blob)),
      new THREE.CanvasTexture(canvas),
    ];
    const [loaded, direct] = textures.map((each) => drawWith(Object.assign(each, { magFilter: THREE.NearestFilter })));
    return loaded.maxDifference(direct);
  });
  expect(error).toBeLessThanOrEqual(1);
});

test("an image keeps its own aspect, whatever size the page shows it at", async ({ run }) => {
  const error = await run(async ({ THREE, slotRig, canvasOf, paintBadge }) => {
    const { drawWith } = slotRig("portal");
    const address = canvasOf(32, (context) => paintBadge(context, 32, 32)).toDataURL();
    const texture = await new THREE.TextureLoader().loadAsync(address);
    const expected = drawWith(texture);
    texture.image.width = 200;
    return drawWith(texture).maxDifference(expected);
  });
  expect(error).toBe(0);
});

test("a map that is tagged Display P3 is still read as data", async ({ run }) => {
  const error = await run(({ THREE, slotRig, textureOf, Picture, pictures, ColorSpaces }) => {
    THREE.ColorManagement.define({ [ColorSpaces.DisplayP3ColorSpace]: ColorSpaces.DisplayP3ColorSpaceImpl });
    const { drawWith } = slotRig("glitch");
    const [tagged, plain] = [ColorSpaces.DisplayP3ColorSpace, THREE.NoColorSpace].map((colorSpace) =>
      drawWith(textureOf(Picture.paint(2, 2, pictures.flat(160, 0, 0)), { colorSpace })),
    );
    return tagged.maxDifference(plain);
  });
  expect(error).toBe(0);
});

test("a compressed texture can be turned upright by its transform, as in three", async ({ run }) => {
  const pixels = await run(({ THREE, slotRig }) => {
    const { rig, drawWith } = slotRig("portal");
    if (!rig.renderer.extensions.has("WEBGL_compressed_texture_s3tc")) return null;
    // One DXT1 block of red and blue in 5:6:5. Its first two rows are red, and the rest blue.
    const data = new Uint8Array([0, 0xf8, 0x1f, 0, 0, 0, 0x55, 0x55]);
    const texture = new THREE.CompressedTexture([{ data, width: 4, height: 4 }], 4, 4, THREE.RGB_S3TC_DXT1_Format);
    texture.minFilter = THREE.LinearFilter;
    texture.repeat.y = -1;
    texture.offset.y = 1;
    const picture = drawWith(texture);
    return [picture.atUv(0.5, 0.9), picture.atUv(0.5, 0.1)];
  });
  test.skip(!pixels, "this GPU has no S3TC");
  expect(pixels).toEqual([
    [255, 0, 0, 255],
    [0, 0, 255, 255],
  ]);
});

test("a portal's clear pixels are black on an opaque canvas, and clear on a transparent one", async ({ run }) => {
  const pixels = await run(({ rigFor, FX, textureOf, Picture }) =>
    ["canvas", "addTo"].flatMap((way) =>
      [false, true].map((alpha) => {
        const rig = rigFor(way, { width: 16, height: 16, renderer: { alpha } });
        rig.mount(new FX.PortalEffect({ expansion: 1, source: textureOf(Picture.paint(1, 1, () => [255, 0, 0, 0])) }));
        return String(rig.draw().at(8, 8));
      }),
    ),
  );
  expect(pixels).toEqual(["0,0,0,255", "0,0,0,0", "0,0,0,255", "0,0,0,0"]);
});
