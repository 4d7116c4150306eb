import {
  type Camera,
  NoColorSpace,
  SRGBColorSpace,
  type Texture,
  UnsignedByteType,
  Vector2,
  Vector3,
  Vector4,
} from "three";
import { applyOptions, checkNumber } from "../../core/checks.js";
import type { Frame } from "../../core/Frame.js";
import { imageSize } from "../../core/imageSize.js";
import { PlacedEffect } from "../../core/PlacedEffect.js";
import type { PlacementOptions } from "../../core/Placement.js";
import type { StageOptions } from "../../core/StageEffect.js";
import { LiveScene } from "./LiveScene.js";
import chunk from "./portal.glsl?raw";
import { checkSource, isScene, type PortalSource, type SceneSource, textureOf } from "./source.js";

export interface PortalOptions extends StageOptions, PlacementOptions {
  rim?: number;
  expansion?: number;
  source?: PortalSource | null;
}

/** Pixels of a live scene drawn around what shows, for the border and for anti-aliasing to read. */
const MARGIN = 8;

const createUniforms = () => ({
  center: { value: new Vector2() },
  radius: { value: 0 },
  reachSquared: { value: 0 },
  rim: { value: 0.124 },
  source: { value: null as Texture | null },
  sourceFit: { value: new Vector3() },
  sourceIsSrgb: { value: false },
  sourceIsStraight: { value: false },
});

/** Whether sampling gives sRGB numbers. The GPU decodes no video, and an untagged image is sRGB all the same. */
function samplesAsSrgb(texture: Texture): boolean {
  if (texture.colorSpace === SRGBColorSpace) return "isVideoTexture" in texture;
  return texture.colorSpace === NoColorSpace && texture.type === UnsignedByteType && !texture.isRenderTargetTexture;
}

/** Opens a hole onto another picture, squeezing what the hole hid into its rim. */
export class PortalEffect extends PlacedEffect<ReturnType<typeof createUniforms>> {
  #expansion = 0;
  #source: PortalSource | null = null;
  readonly #live = new LiveScene();
  readonly #size = new Vector2();
  readonly #box = new Vector4();

  constructor(options: PortalOptions = {}) {
    super("PortalEffect", { chunk, uniforms: createUniforms() });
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
    this.#source = this.changed(checkSource(this, value), this.#source);
    // An idle stage's samplers are still bound, which would upload a texture that the user has disposed.
    this.u.source.value = null;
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

    const source = this.#source;
    if (!isScene(source)) this.#show(textureOf(source));
    else this.#show(this.#fitBox(frame) ? this.#drawScene(frame, source) : null);
  }

  override warmUp(frame: Frame): void {
    if (isScene(this.#source)) {
      this.#box.set(0, 0, 1, 1);
      this.#show(this.#drawScene(frame, this.#source));
      // That draw left out whatever the camera does not face.
      frame.renderer.compile(this.#source.scene, this.#cameraFor(this.#source));
    } else {
      this.#show(textureOf(this.#source));
    }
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

  #drawScene(frame: Frame, source: SceneSource): Texture {
    return this.#live.draw(frame, source, this.#cameraFor(source), this.#box);
  }

  #cameraFor(source: SceneSource): Camera {
    const camera = source.camera ?? this.view.camera;
    if (!camera) throw new Error("PortalEffect.source needs a camera: give { scene, camera }, or use ScreenFxPass");
    return camera;
  }

  #show(texture: Texture | null): void {
    const { u, view } = this;
    const size = this.#size;
    const ready = imageSize(texture, size);
    u.source.value = ready ? texture : null;
    u.sourceFit.value.x = 0;
    if (!texture || !ready) return;
    // Texels for each shorter side, as CSS `cover` would scale it.
    const texels = Math.min(size.x / view.size.x, size.y / view.size.y);
    const level = Math.log2(texels * view.pixel);
    u.sourceFit.value.set((texels * view.size.x) / size.x, (texels * view.size.y) / size.y, level);
    u.sourceIsSrgb.value = samplesAsSrgb(texture);
    u.sourceIsStraight.value = !texture.premultiplyAlpha && !texture.isRenderTargetTexture;
  }

  override dispose(): void {
    this.#live.dispose();
  }
}
