import { ScreenFx } from "three-screenfx";
import { Picture } from "../lab/Picture.js";
import { createRig, textureOf } from "../lab/rig.js";
import { countFlashes } from "./countFlashes.js";

/** Flashes are counted on one pixel in each cell of a grid. Drawn with only those, a slight shift would touch them all. */
const [COLUMNS, ROWS, CELL] = [48, 36, 3];
const [WIDTH, HEIGHT] = [COLUMNS * CELL, ROWS * CELL];

function samplesOf({ data }: Picture) {
  const pixels = new Uint32Array(data.buffer);
  const samples = new Uint32Array(COLUMNS * ROWS).map((_, index) => {
    const [column, row] = [index % COLUMNS, Math.floor(index / COLUMNS)];
    return pixels[column * CELL + (row % CELL) + (row * CELL + (column % CELL)) * WIDTH];
  });
  return new Picture(COLUMNS, ROWS, new Uint8Array(samples.buffer));
}

const [BLACK, WHITE, RED, GREEN] = [
  [0, 0, 0],
  [255, 255, 255],
  [255, 0, 0],
  [0, 255, 0],
];
const SWATCHES = [BLACK, WHITE, RED, GREEN, [0, 0, 255], [255, 0, 255], [0, 255, 255], [255, 255, 0], [170, 170, 170]];
const alternate = (index, even, odd) => (Math.floor(index) % 2 ? odd : even);

/** Pictures on which a small change makes a large flash. */
export const HARSH = {
  "colour blocks": (x, y) => SWATCHES[Math.floor(x / 16) + 3 * Math.floor(y / 12)],
  "black and white checks": (x, y) => alternate(Math.floor(x / 6) + y / 6, BLACK, WHITE),
  "red and black bars": (x) => alternate(x / 4, BLACK, RED),
  "red and green rows": (_x, y) => alternate(y / 4, RED, GREEN),
};

interface Run {
  rate?: number;
  seconds?: number;
  /** Whether `update` is called only while a command runs, as in a game that draws on demand. */
  onDemand?: boolean;
  /** Draws what the commands ask for, with no flash budget. */
  unlimited?: boolean;
}

/** A game over a harsh picture. `record` runs it from rest, and `measure` counts the flashes drawn. */
export function createRecorder(picture: string) {
  const paint = (x, y) => HARSH[picture](Math.floor(x / CELL), Math.floor(y / CELL));
  const rig = createRig({ width: WIDTH, height: HEIGHT, picture: paint });
  const canvas = rig.renderer.domElement;
  const fx = new ScreenFx(rig.camera, { reducedMotion: false }).addTo(rig.composer);
  fx.portal.effect.source = textureOf(Picture.paint(1, 1, () => WHITE));
  const clock = { seconds: performance.now() / 1000 };

  /** Moves the pointer to a place in uv, with its button down or up. */
  let wasPressed = false;
  function point(u: number, v: number, pressed = true) {
    const { left, bottom } = canvas.getBoundingClientRect();
    const type = pressed === wasPressed ? "pointermove" : pressed ? "pointerdown" : "pointerup";
    const init = { clientX: left + u * WIDTH, clientY: bottom - v * HEIGHT, buttons: Number(pressed), bubbles: true };
    canvas.dispatchEvent(new PointerEvent(type, init));
    wasPressed = pressed;
  }

  /** Puts every effect to rest and lets the budget empty, without the compiles that a new `ScreenFx` would take. */
  function rest() {
    for (const controller of fx.controllers) controller.dispose();
    for (const barrier of fx.barriers.barriers) barrier.remove();
    for (const blast of fx.blasts.blasts) blast.remove();
    Object.assign(fx.iris.effect, { target: null, radius: 0, worldRadius: null });
    fx.portal.effect.center = [0.5, 0.5];
    fx.glitch.effect.time = fx.glitch.effect.weight = fx.invert.effect.amount = fx.barriers.time = 0;
    fx.shake.effect.time = 0;
    fx.portal.connect(canvas);
    wasPressed = false;
    fx.update(5);
  }

  async function record(onFrame: (frame: number) => unknown, run: Run = {}) {
    const { rate = 60, seconds = 2.5, onDemand, unlimited } = run;
    rest();
    // The game's time is the wall's too, however long the frames take to draw here.
    performance.now = () => clock.seconds * 1000;
    const { flashBudget } = fx.iris;
    if (unlimited) Object.assign(flashBudget, { hasRoom: () => true, isRecent: () => false });
    const frames = [samplesOf(rig.draw())];
    try {
      for (let frame = 0; frame < seconds * rate; frame++) {
        onFrame(frame);
        clock.seconds += 1 / rate;
        const isAwake = !onDemand || fx.controllers.some(({ running }) => running);
        const changed = isAwake ? fx.update(1 / rate) : true;
        frames.push(changed || fx.pass.moving ? samplesOf(rig.draw(fx.timeScale / rate)) : frames[frame]);
        // A transition moves on between frames.
        for (let turn = 0; turn < 8; turn++) await null;
      }
    } finally {
      fx.portal.disconnect();
      delete performance.now;
      delete flashBudget.hasRoom;
      delete flashBudget.isRecent;
    }
    return frames;
  }

  const measure = async (onFrame: (frame: number) => unknown, run: Run = {}) =>
    countFlashes(await record(onFrame, run), run.rate ?? 60);

  /** The most flashes of either kind when `trigger(count)` is called every so many frames, for each of `cadences`. */
  async function measureEach(cadences: number[], trigger: (count: number) => unknown, run?: Run) {
    const counts: number[] = [];
    for (const cadence of cadences) {
      const { general, red } = await measure((frame) => frame % cadence || trigger(frame / cadence), run);
      counts.push(Math.max(general, red));
    }
    return counts;
  }

  return { fx, point, record, measure, measureEach };
}
