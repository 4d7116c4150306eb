import { MathUtils, Vector2, Vector3, Vector4 } from "three";
import { hasCurve } from "../../core/colorSpaces.js";
import { defineStage, timeProperties } from "../../core/defineStage.js";
import type { Frame } from "../../core/Frame.js";
import { MapSlot, paintMap } from "../../core/MapSlot.js";
import { extend } from "../../core/properties.js";
import * as property from "../../core/property.js";
import { random, seedBits } from "../../core/random.js";
import type { StageOptions } from "../../core/StageEffect.js";
import { createBandMap } from "./bandMap.js";
import chunk from "./glitch.glsl";

const properties = extend(timeProperties, {
  /** The strength of the whole effect, from 0 (idle) to 1. @defaultValue 0 */
  weight: property.share(0),
  /** How much static is mixed in, from 0 to 1. @defaultValue 0 */
  noise: property.share(0),
  /** The farthest that a band slides sideways, in shorter sides, from 0 to 1. @defaultValue 0.15 */
  displacement: property.share(0.15),
  /**
   * The greatest height of the upside-down strips at the top and bottom, as a share of the view, from 0 to 0.5.
   * @defaultValue 0.2
   */
  flip: property.number(0.2, { max: 0.5 }),
  /**
   * The strength of a ghost image, which is shifted and has its colour channels swapped, from 0 to 1.
   * @defaultValue 0.6
   */
  bleed: property.share(0.6),
  /** Added brightness, from 0 to 16: 1 doubles the light. @defaultValue 0.3 */
  glow: property.number(0.3, { max: 16 }),
  /**
   * How many times a second the pattern changes. Above 4, repeated bursts can flash over three times a second.
   * @defaultValue 4
   */
  rate: property.number(4),
  /** Picks the sequence of patterns. Any number, fractions too. @defaultValue 0 */
  seed: property.number(0, { min: -Infinity }),
  /**
   * A texture that lays out the bands over the view. Red sets how far each slides (0.5 is still), and green where the
   * ghost image shows. Null gives built-in bands.
   * @defaultValue null
   */
  map: property.texture(),
});

/** The options of {@link ScreenGlitchEffect}. */
export interface GlitchOptions extends StageOptions<typeof properties> {}

/** Deltas summed at different frame rates differ in their last bits, and must still reach a jump together. */
const TIME_SLACK = 1e-6;

/**
 * The weight of a glitch that the flash budget has softened. Up to here it has no bleed or static: a trace of light on
 * black is a flash once an invert has turned it into a shadow on white.
 */
const FAINT = 0.04;

/** Grains of static along the view's shorter side, whatever its pixels. */
const SPECKLES = 180;

/** A broken video signal: sliding bands, flipped slabs, colour bleed, glow and static. */
export class ScreenGlitchEffect extends defineStage({ name: "ScreenGlitchEffect", chunk, properties, space: "any" }) {
  readonly #map = this.bindSlot("map", new MapSlot(createBandMap(), 0, 1));
  /** The random numbers of the present jump. */
  readonly #dice = new Float64Array(7);
  readonly #uniforms = this.bindUniforms({
    strength: { value: new Vector4() },
    displayedGain: { value: 1 },
    jump: { value: new Vector3() },
    upright: { value: new Vector2() },
    speckles: { value: paintMap(SPECKLES, SPECKLES, (x, y) => [random(x, y), 0]) },
  });

  get active(): boolean {
    return this.weight > 0;
  }

  override warmUp(frame: Frame): void {
    this.#map.bind(this.map, frame.renderer);
    super.warmUp(frame);
  }

  protected override prepare(frame: Frame): void {
    const { renderer, spaces } = frame;
    const { weight, flip, view } = this;
    const { strength, displayedGain, jump, upright } = this.#uniforms;
    const step = Math.floor(this.time * this.rate + TIME_SLACK);
    const seed = seedBits(this.seed);
    const dice = this.#dice;
    for (let index = 0; index < dice.length; index++) dice[index] = random(seed, step, index);
    const shift = (dice[2] < 0.5 ? -1 : 1) * (0.02 + 0.04 * dice[3]);
    const slide = (2 * this.displacement * weight) / view.pixel;
    const mixed = weight * MathUtils.smoothstep(weight, FAINT, 2.5 * FAINT);
    strength.value.set(slide, this.bleed * mixed, 1 + this.glow * weight, this.noise * mixed);
    displayedGain.value = strength.value.z ** (hasCurve(spaces.display) ? 1 / 2.4 : 1);
    this.#map.bind(this.map, renderer, dice[0], dice[1]);
    jump.value.set(dice[1], dice[4], Math.round(shift / view.pixel) * view.texelSize.x);
    upright.value.set(flip * (0.25 + 0.75 * dice[5]), 1 - flip * (0.25 + 0.75 * dice[6]));
  }

  override dispose(): void {
    super.dispose();
    this.#map.builtIn.dispose();
    this.#uniforms.speckles.value.dispose();
  }
}
