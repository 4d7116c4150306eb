import { ScreenFx } from "three-screenfx";
import { Picture } from "../lab/Picture.js";
import { createRig, textureOf } from "../lab/rig.js";
import { countFlashes } from "./countFlashes.js";

const [WIDTH, HEIGHT] = [48, 36];

const [BLACK, WHITE, RED, GREEN] = [
  [0, 0, 0],
  [255, 255, 255],
  [255, 0, 0],
  [0, 255, 0],
];
const SWATCHES = [BLACK, WHITE, RED, GREEN, [0, 0, 255], [255, 0, 255], [0, 255, 255], [255, 255, 0], [170, 170, 170]];
const alternate = (index, even, odd) => (Math.floor(index) % 2 ? odd : even);

/** Pictures on which a small change makes a large flash. */
const HARSH = {
  "colour blocks": (x, y) => SWATCHES[Math.floor(x / 16) + 3 * Math.floor(y / 12)],
  "black and white checks": (x, y) => alternate(Math.floor(x / 6) + y / 6, BLACK, WHITE),
  "red and black bars": (x) => alternate(x / 4, BLACK, RED),
  "red and green rows": (_x, y) => alternate(y / 4, RED, GREEN),
};

/** A `ScreenFx` over a harsh picture, with `measure`, which runs a game loop and counts the flashes drawn. */
export function createRecorder(picture) {
  const rig = createRig({ width: WIDTH, height: HEIGHT, picture: HARSH[picture] });
  const fx = new ScreenFx(rig.camera).addTo(rig.composer);
  fx.portal.effect.source = textureOf(Picture.paint(1, 1, () => WHITE));

  function measure(onFrame, { rate = 60, seconds = 2.5 } = {}) {
    let shown = rig.draw();
    const frames = [shown];
    for (let frame = 0; frame < seconds * rate; frame++) {
      onFrame(frame);
      if (fx.update(1 / rate) || fx.pass.moving) shown = rig.draw(fx.timeScale / rate);
      frames.push(shown);
    }
    return countFlashes(frames, rate);
  }

  /** The worst counts when `trigger(count)` is called every so many frames, for each of `cadences`. */
  function measureWorst(cadences, trigger, options) {
    const counts = cadences.map((cadence) => measure((frame) => frame % cadence || trigger(frame / cadence), options));
    const most = (kind) => Math.max(...counts.map((count) => count[kind]));
    return { general: most("general"), red: most("red") };
  }

  return { fx, measure, measureWorst };
}
