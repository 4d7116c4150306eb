import { type Texture, Vector2, Vector3, Vector4 } from "three";
import { applyOptions, checkNumber, checkTexture } from "../../core/checks.js";
import type { Frame } from "../../core/Frame.js";
import { MapSlot, paintMap } from "../../core/MapSlot.js";
import mapChunk from "../../core/map.glsl?raw";
import { random } from "../../core/random.js";
import type { StageOptions } from "../../core/StageEffect.js";
import { TimedEffect } from "../../core/TimedEffect.js";
import { createBandMap } from "./bandMap.js";
import chunk from "./glitch.glsl?raw";

export interface GlitchOptions extends StageOptions {
  weight?: number;
  noise?: number;
  displacement?: number;
  flip?: number;
  bleed?: number;
  glow?: number;
  rate?: number;
  seed?: number;
  map?: Texture | null;
  time?: number;
}

/** Deltas summed at different frame rates differ in their last bits, and must still reach a jump together. */
const TIME_SLACK = 1e-6;

/** Grains of static along the view's shorter side, whatever its pixels. */
const SPECKLES = 180;

const createUniforms = (map: MapSlot) => ({
  ...map.uniforms,
  weight: { value: 0 },
  strength: { value: new Vector4() },
  jump: { value: new Vector3() },
  speckles: { value: paintMap(SPECKLES, SPECKLES, (x, y) => [random(x, y), 0]) },
  upright: { value: new Vector2() },
});

/** A broken video signal: sliding bands, flipped slabs, colour bleed, glow and static. */
export class ScreenGlitchEffect extends TimedEffect<ReturnType<typeof createUniforms>> {
  readonly #map: MapSlot;
  #custom: Texture | null = null;
  #noise = 0;
  #displacement = 0.15;
  #flip = 0.2;
  #bleed = 0.6;
  #glow = 0.3;
  #rate = 4;
  #seed = 0;

  constructor(options: GlitchOptions = {}) {
    const map = new MapSlot(createBandMap(), 0, 1);
    super("ScreenGlitchEffect", { chunk: mapChunk + chunk, uniforms: createUniforms(map) });
    this.#map = map;
    applyOptions(this, options);
  }

  /** Blends all of it in, from 0 (idle) to 1. @defaultValue 0 */
  get weight(): number {
    return this.u.weight.value;
  }
  set weight(value: number) {
    this.u.weight.value = this.changed(checkNumber(this, "weight", value, 0, 1), this.u.weight.value);
  }

  /** The share of static, from 0 to 1. @defaultValue 0 */
  get noise(): number {
    return this.#noise;
  }
  set noise(value: number) {
    this.#noise = this.changed(checkNumber(this, "noise", value, 0, 1), this.#noise);
  }

  /** The farthest that a band slides, in shorter sides, from 0 to 1. @defaultValue 0.15 */
  get displacement(): number {
    return this.#displacement;
  }
  set displacement(value: number) {
    this.#displacement = this.changed(checkNumber(this, "displacement", value, 0, 1), this.#displacement);
  }

  /** The tallest that a flipped slab gets, as a share of the height, from 0 to 0.5. @defaultValue 0.2 */
  get flip(): number {
    return this.#flip;
  }
  set flip(value: number) {
    this.#flip = this.changed(checkNumber(this, "flip", value, 0, 0.5), this.#flip);
  }

  /** How much of the shifted, channel-swapped copy shows, from 0 to 1. @defaultValue 0.6 */
  get bleed(): number {
    return this.#bleed;
  }
  set bleed(value: number) {
    this.#bleed = this.changed(checkNumber(this, "bleed", value, 0, 1), this.#bleed);
  }

  /** Added brightness, from 0 to 16: 1 doubles the light. @defaultValue 0.3 */
  get glow(): number {
    return this.#glow;
  }
  set glow(value: number) {
    this.#glow = this.changed(checkNumber(this, "glow", value, 0, 16), this.#glow);
  }

  /** Jumps of the pattern a second. Above 4, replayed bursts can flash over three times a second. @defaultValue 4 */
  get rate(): number {
    return this.#rate;
  }
  set rate(value: number) {
    this.#rate = this.changed(checkNumber(this, "rate", value), this.#rate);
  }

  /** Picks the sequence of patterns. Any number, fractions too. @defaultValue 0 */
  get seed(): number {
    return this.#seed;
  }
  set seed(value: number) {
    this.#seed = this.changed(
      checkNumber(this, "seed", value, -Number.MAX_SAFE_INTEGER, Number.MAX_SAFE_INTEGER),
      this.#seed,
    );
  }

  /** Noise that spans the view: red slides (0.5 is still), green bleeds. Null is built in. @defaultValue null */
  get map(): Texture | null {
    return this.#custom;
  }
  set map(value: Texture | null) {
    if (checkTexture(this, "map", value) !== this.#custom) this.#map.release();
    this.#custom = this.changed(value, this.#custom);
  }

  get active(): boolean {
    return this.weight > 0;
  }

  override warmUp(frame: Frame): void {
    this.#map.bind(this.#custom, frame.renderer);
    super.warmUp(frame);
  }

  protected override prepare({ renderer }: Frame): void {
    const step = Math.floor(this.time * this.#rate + TIME_SLACK);
    const seed = this.#seed ^ ((this.#seed % 1) * 2 ** 31);
    const { weight, view } = this;
    const shift = (random(seed, step, 2) < 0.5 ? -1 : 1) * (0.02 + 0.04 * random(seed, step, 3));
    const slide = (2 * this.#displacement * weight) / view.pixel;
    this.u.strength.value.set(slide, this.#bleed * weight, 1 + this.#glow * weight, this.#noise * weight);
    const down = random(seed, step, 1);
    this.#map.bind(this.#custom, renderer, random(seed, step, 0), down);
    this.u.jump.value.set(down, random(seed, step, 4), Math.round(shift / view.pixel) * view.texelSize.x);
    this.u.upright.value.set(
      this.#flip * (0.25 + 0.75 * random(seed, step, 5)),
      1 - this.#flip * (0.25 + 0.75 * random(seed, step, 6)),
    );
  }

  override dispose(): void {
    this.#map.dispose();
    this.u.speckles.value.dispose();
  }
}
