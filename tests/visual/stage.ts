import * as THREE from "three";
import { ScreenFx } from "three-screenfx";
import { Picture } from "../lab/Picture.js";
import { createRig, type RigOptions, textureOf } from "../lab/rig.js";

/** Few colours keep the goldens small. Nothing is symmetric, and the wall's thin lines show any warp. */
function landscape(x, y, width, height) {
  const side = Math.min(width, height);
  const [across, up] = [x / side, y / side];
  if (y < height * 0.35) {
    const mortar = (up * 9) % 1 < 0.2 || (across * 5 + Math.floor(up * 9) / 2) % 1 < 0.1;
    return mortar ? [250, 240, 215] : [185, 70, 50];
  }
  if (y < height * 0.5 + side * 0.1 * Math.sin(across * 7)) return [35, 125, 75];
  if (Math.hypot(across - 0.25, (height - y) / side - 0.2) < 0.12) return [255, 215, 60];
  return Math.floor((across + up) * 6) % 2 ? [70, 130, 220] : [120, 175, 240];
}

function meshOf(geometry, color, ...position: THREE.Vector3Tuple) {
  const mesh = new THREE.Mesh(geometry, new THREE.MeshBasicMaterial({ color }));
  mesh.position.set(...position);
  return mesh;
}

const paintTexture = (size, paint, settings = {}) => textureOf(Picture.paint(size, size, paint), settings);

/** What a look may use besides `fx`. */
function createProps(scene) {
  const hero = meshOf(new THREE.ConeGeometry(0.3, 0.9), "#fff", 0, 0, -4);
  scene.add(hero, meshOf(new THREE.BoxGeometry(0.12, 9, 0.1), "#223", 0.35, 0, -2));
  const nether = new THREE.Scene().add(meshOf(new THREE.TorusGeometry(0.5, 0.15), "#f80", 0, 0, -4));
  nether.background = new THREE.Color("#305");
  const smooth = { magFilter: THREE.LinearFilter, minFilter: THREE.LinearMipmapLinearFilter, generateMipmaps: true };
  const inStar = (x, y) => Math.hypot(x, y) < 22 + 8 * Math.cos(5 * Math.atan2(x, y));
  return {
    hero,
    nether,
    checks: paintTexture(8, (x, y) => ((x + y) % 2 ? [60, 0, 110] : [30 * x, 30 * y, 200])),
    star: paintTexture(64, (x, y) => [255, 255, 255, inStar(x - 31.5, y - 31.5) ? 255 : 0], smooth),
    waves: paintTexture(16, (x) => [128 + 120 * Math.sin((x * Math.PI) / 4), 128, 255], smooth),
  };
}

export type Look = (fx: ScreenFx, props: ReturnType<typeof createProps>) => unknown;

/** Draws each look on a fresh `ScreenFx` at a fixed time, in linear light. Returns the pictures by name. */
export function drawLooks(looks: Record<string, Look>, view: RigOptions) {
  const rig = createRig({ ...view, picture: landscape });
  const props = createProps(rig.scene);
  return Object.entries(looks).map(([name, look]) => {
    const fx = new ScreenFx(rig.camera);
    rig.composer.addPass(fx.pass);
    look(fx, props);
    const picture = rig.draw(0.3);
    rig.composer.removePass(fx.pass);
    fx.dispose();
    return [name, picture] as const;
  });
}
