import { type Camera, type Texture, Vector2, Vector4 } from "three";
import { defineStage } from "../../core/defineStage.js";
import { isHdr } from "../../core/encoding.js";
import type { Frame } from "../../core/Frame.js";
import { Placement, placementProperties } from "../../core/Placement.js";
import { extend } from "../../core/properties.js";
import * as property from "../../core/property.js";
import type { Region } from "../../core/Region.js";
import type { StageOptions } from "../../core/StageEffect.js";
import { CoverSlot } from "./CoverSlot.js";
import { LiveScene } from "./LiveScene.js";
import chunk from "./portal.glsl";
import { checkSource, isScene, type PortalSource, type SceneSource, textureOf } from "./source.js";
import { ToneMappedTexture } from "./ToneMappedTexture.js";

const properties = extend(placementProperties, {
  /** The width of the warped rim, inside the radius, in shorter sides. @defaultValue 0.124 */
  rim: property.length(0.124),
  /** Grows the portal from its radius, at 0, until `source` fills the view, at 1. @defaultValue 0 */
  expansion: property.share(0),
  /** What shows inside: a texture, fitted as CSS `cover`, or a live scene. Black until it loads. @defaultValue null */
  source: property.custom<PortalSource | null>(null, (owner, _name, input) => checkSource(owner, input)),
});

export interface PortalOptions extends StageOptions<typeof properties> {}

/** Pixels of a live scene drawn around what shows, for the border and for anti-aliasing to read. */
const MARGIN = 8;

const halfSize = /* @__PURE__ */ new Vector2();

/** Opens a hole onto another picture, squeezing what the hole hid into its rim. */
export class PortalEffect extends defineStage({ name: "PortalEffect", chunk, properties, space: "any" }) {
  readonly placement: Placement = new Placement(this);
  readonly #cover = this.bindSlot("source", new CoverSlot());
  readonly #live = new LiveScene();
  readonly #toneMapped = new ToneMappedTexture();
  readonly #box = new Vector4();
  readonly #uniforms = this.bindUniforms({
    screenCenter: { value: new Vector2() },
    screenRadius: { value: 0 },
    reachSquared: { value: 0 },
    holeOpacity: { value: 0 },
  });

  get active(): boolean {
    return this.placement.hasArea || this.expansion > 0;
  }

  override get moving(): boolean {
    return this.active && this.source !== null && "isVideoTexture" in this.source;
  }

  protected override locate(region: Region): void {
    const { view, rim } = this;
    const { screenCenter, screenRadius, reachSquared, holeOpacity } = this.#uniforms;
    const placed = this.placement.resolve(view);
    const radius = placed.visible ? placed.screenRadius : 0;
    const filling = view.farthestCorner(placed.screenCenter) + rim + view.pixel;
    screenCenter.value.copy(placed.screenCenter);
    screenRadius.value = radius + Math.max(filling - radius, 0) * this.expansion;
    reachSquared.value = (screenRadius.value + view.pixel) ** 2;
    holeOpacity.value = Math.min(Math.max((screenRadius.value - rim) / view.pixel, 0), 1);
    if (screenRadius.value > 0)
      region.addAround(screenCenter.value, halfSize.setScalar(screenRadius.value).divide(view.size));
  }

  protected override prepare(frame: Frame): void {
    this.#cover.bind(this.#picture(frame, this.#fitBox(frame)), frame, this.view);
  }

  override warmUp(frame: Frame): void {
    this.#box.set(0, 0, 1, 1);
    this.#cover.bind(this.#picture(frame, true), frame, this.view);
    // That draw left out whatever the camera does not face.
    if (isScene(this.source)) frame.renderer.compile(this.source.scene, this.#cameraFor(this.source));
    super.warmUp(frame);
  }

  /** Bounds the buffer's pixels where the source shows. Returns false if there are none. */
  #fitBox({ buffer: { width, height } }: Frame): boolean {
    const hole = this.#uniforms.screenRadius.value - this.rim;
    const { x, y } = this.#uniforms.screenCenter.value;
    const across = (hole / this.view.size.x) * width + MARGIN;
    const up = (hole / this.view.size.y) * height + MARGIN;
    const left = Math.max(Math.floor(x * width - across), 0);
    const bottom = Math.max(Math.floor(y * height - up), 0);
    const right = Math.floor(Math.min(x * width + across, width));
    const top = Math.floor(Math.min(y * height + up, height));
    this.#box.set(left, bottom, right - left, top - bottom);
    return hole > 0 && right > left && top > bottom;
  }

  /** The texture to show. A scene or an HDR texture is drawn first, within the box, if any of it `shows`. */
  #picture(frame: Frame, shows: boolean): Texture | null {
    const source = this.source;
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
    super.dispose();
    this.#live.dispose();
    this.#toneMapped.dispose();
  }
}
