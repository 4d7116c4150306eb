import { type Camera, type Texture, Vector2, Vector4 } from "three";
import { applyOptions, checkNumber } from "../../core/checks.js";
import { isHdr } from "../../core/encoding.js";
import type { Frame } from "../../core/Frame.js";
import { PlacedEffect } from "../../core/PlacedEffect.js";
import type { PlacementOptions } from "../../core/Placement.js";
import type { StageOptions } from "../../core/StageEffect.js";
import { CoverSlot } from "./CoverSlot.js";
import { LiveScene } from "./LiveScene.js";
import chunk from "./portal.glsl?raw";
import { checkSource, isScene, type PortalSource, type SceneSource, textureOf } from "./source.js";
import { ToneMappedTexture } from "./ToneMappedTexture.js";

export interface PortalOptions extends StageOptions, PlacementOptions {
  rim?: number;
  expansion?: number;
  source?: PortalSource | null;
}

/** Pixels of a live scene drawn around what shows, for the border and for anti-aliasing to read. */
const MARGIN = 8;

const createUniforms = (cover: CoverSlot) => ({
  ...cover.uniforms,
  center: { value: new Vector2() },
  radius: { value: 0 },
  reachSquared: { value: 0 },
  rim: { value: 0.124 },
  holeOpacity: { value: 0 },
});

/** Opens a hole onto another picture, squeezing what the hole hid into its rim. */
export class PortalEffect extends PlacedEffect<ReturnType<typeof createUniforms>> {
  #expansion = 0;
  #source: PortalSource | null = null;
  readonly #live = new LiveScene();
  readonly #toneMapped = new ToneMappedTexture();
  readonly #cover: CoverSlot;
  readonly #box = new Vector4();

  constructor(options: PortalOptions = {}) {
    const cover = new CoverSlot();
    super("PortalEffect", { chunk: cover.chunk + chunk, uniforms: createUniforms(cover) });
    this.#cover = cover;
    applyOptions(this, options);
  }

  /** The width of the warped rim, inside the radius, in shorter sides. @defaultValue 0.124 */
  get rim(): number {
    return this.u.rim.value;
  }
  set rim(value: number) {
    this.u.rim.value = this.changed(checkNumber(this, "rim", value), this.u.rim.value);
  }

  /** Grows the portal from its radius, at 0, until `source` fills the view, at 1. @defaultValue 0 */
  get expansion(): number {
    return this.#expansion;
  }
  set expansion(value: number) {
    this.#expansion = this.changed(checkNumber(this, "expansion", value, 0, 1), this.#expansion);
  }

  /** What shows inside: a texture, fitted as CSS `cover`, or a live scene. Black until it loads. @defaultValue null */
  get source(): PortalSource | null {
    return this.#source;
  }
  set source(value: PortalSource | null) {
    if (checkSource(this, value) !== this.#source) this.#cover.release();
    this.#source = this.changed(value, this.#source);
  }

  get active(): boolean {
    return this.placement.hasArea || this.#expansion > 0;
  }

  override get moving(): boolean {
    return this.active && this.#source !== null && "isVideoTexture" in this.#source;
  }

  protected override prepare(frame: Frame): void {
    const { u, view } = this;
    const { screenCenter, screenRadius, visible } = this.placement.resolve(view);
    const radius = visible ? screenRadius : 0;
    const filling = view.farthestCorner(screenCenter) + this.rim + view.pixel;
    u.center.value.copy(screenCenter);
    u.radius.value = radius + Math.max(filling - radius, 0) * this.#expansion;
    u.reachSquared.value = (u.radius.value + view.pixel) ** 2;
    u.holeOpacity.value = Math.min(Math.max((u.radius.value - this.rim) / view.pixel, 0), 1);
    this.#cover.bind(this.#picture(frame, this.#fitBox(frame)), frame.renderer, view);
  }

  override warmUp(frame: Frame): void {
    this.#box.set(0, 0, 1, 1);
    this.#cover.bind(this.#picture(frame, true), frame.renderer, this.view);
    // That draw left out whatever the camera does not face.
    if (isScene(this.#source)) frame.renderer.compile(this.#source.scene, this.#cameraFor(this.#source));
    super.warmUp(frame);
  }

  /** Bounds the pixels where the source shows. Returns false if there are none. */
  #fitBox({ buffer: { width, height } }: Frame): boolean {
    const inner = (this.u.radius.value - this.rim) / this.view.pixel;
    const { x, y } = this.u.center.value;
    const left = Math.max(Math.floor(x * width - inner - MARGIN), 0);
    const bottom = Math.max(Math.floor(y * height - inner - MARGIN), 0);
    const right = Math.floor(Math.min(x * width + inner + MARGIN, width));
    const top = Math.floor(Math.min(y * height + inner + MARGIN, height));
    this.#box.set(left, bottom, right - left, top - bottom);
    return inner > 0 && right > left && top > bottom;
  }

  /** The texture to show. A scene or an HDR texture is drawn first, within the box, if any of it `shows`. */
  #picture(frame: Frame, shows: boolean): Texture | null {
    const source = this.#source;
    if (isScene(source)) return shows ? this.#live.draw(frame, source, this.#cameraFor(source), this.#box) : null;
    const texture = textureOf(source);
    return shows && texture && isHdr(texture) ? this.#toneMapped.draw(frame, texture, this.view, this.#box) : texture;
  }

  #cameraFor(source: SceneSource): Camera {
    const camera = source.camera ?? this.view.camera;
    if (!camera) throw new Error("PortalEffect.source needs a camera: give { scene, camera }, or use ScreenFxPass");
    return camera;
  }

  override dispose(): void {
    this.#cover.release();
    this.#live.dispose();
    this.#toneMapped.dispose();
  }
}
