import { type Camera, Color, type Texture, Vector4 } from "three";
import { defineStage } from "../../core/defineStage.js";
import { DepthSlot } from "../../core/depth/DepthSlot.js";
import { isHdr } from "../../core/encoding.js";
import type { Frame } from "../../core/Frame.js";
import { isInWorld, Placement, placementProperties, type Target } from "../../core/Placement.js";
import { extend } from "../../core/properties.js";
import * as property from "../../core/property.js";
import { getBounds, meet, type Region } from "../../core/Region.js";
import type { StageOptions } from "../../core/StageEffect.js";
import { CoverSlot } from "./CoverSlot.js";
import { HoleDepth } from "./HoleDepth.js";
import { LiveScene } from "./LiveScene.js";
import { Opening } from "./Opening.js";
import shader from "./portal.glsl";
import { checkSource, isScene, type PortalSource, type SceneSource, textureOf } from "./source.js";
import { ToneMappedTexture } from "./ToneMappedTexture.js";

const properties = extend(placementProperties, {
  /**
   * The width of the warped rim, inside the radius. It is in shorter sides, or a share of the radius for a portal in
   * the world.
   * @defaultValue 0.124
   */
  rim: property.length(0.124),
  /**
   * Whether a portal in the world lies in its target's xy plane, as on a wall, instead of facing the camera.
   * @defaultValue false
   */
  oriented: property.boolean(false),
  /** The colour of the light round the hole. @defaultValue a pale blue */
  edgeColor: property.color(0x66ccff),
  /** The strength of the light round the hole, from 0 to 4. @defaultValue 0, or 1 in the world */
  edgeGlow: property.orElse(property.number(0, { max: 4 }), isInWorld, 1),
  /** Whether nearer objects hide a portal in the world. @defaultValue true */
  occlusion: property.boolean(true),
  /** Grows the portal from its radius, at 0, until `source` fills the view, at 1. @defaultValue 0 */
  expansion: property.share(0),
  /**
   * What shows inside: a texture, a render target, or a live `{ scene }`. It is black until it loads.
   * @defaultValue null
   */
  source: property.custom<PortalSource | null>(null, (owner, _name, input) => checkSource(owner, input)),
});

/** The options of {@link PortalEffect}. */
export interface PortalOptions extends StageOptions<typeof properties> {}

/** Pixels of a live scene drawn around what shows, for the border and for anti-aliasing to read. */
const MARGIN = 8;

/** It loops over `previous` only in its rim, so on average it costs the stages after it no more than two calls would. */
const chunk = /* @__PURE__ */ Object.assign({}, shader, { previousCalls: 2 });

const displayed = /* @__PURE__ */ new Color();

/** Opens a hole onto another picture, squeezing what the hole hid into its rim. */
export class PortalEffect extends defineStage({ name: "PortalEffect", chunk, properties, space: "any" }) {
  readonly placement: Placement = new Placement(this);
  readonly #opening: Opening = new Opening(this);
  readonly #cover = this.bindSlot("source", new CoverSlot());
  readonly #depth = this.bindSlot("occlusion", new DepthSlot());
  readonly #holeDepth = new HoleDepth({ ...this.#opening.uniforms, ...this.view.uniforms });
  readonly #live = new LiveScene();
  readonly #toneMapped = new ToneMappedTexture();
  readonly #box = new Vector4();
  readonly #uniforms = this.bindUniforms({
    ...this.#opening.uniforms,
    bounds: { value: new Vector4() },
    edge: { value: new Vector4() },
  });

  get active(): boolean {
    return this.placement.hasArea || this.expansion > 0;
  }

  override get moving(): boolean {
    return this.active && this.source !== null && "isVideoTexture" in this.source;
  }

  override get usesDepth(): boolean {
    return this.occlusion && this.worldRadius !== null;
  }

  override get needsDepthNow(): boolean {
    return this.occlusion && isInWorld(this);
  }

  /** @internal */
  override get depthTarget(): Target | null {
    return this.target;
  }

  /** @internal */
  override readonly chunkVariants = ["", "LEAN"];

  /** @internal */
  override chooseVariant(): string {
    return !isInWorld(this) && this.edgeGlow === 0 ? "LEAN" : "";
  }

  protected override locate(region: Region): void {
    const { depthRange, expansion } = this;
    const { box, distances } = this.#opening;
    this.#opening.resolve();
    region.addBox(box);
    if (expansion > 0 || !this.needsDepthNow) return;
    const { x: near, y: far } = depthRange;
    depthRange.copy(distances).clampScalar(near, far).y += 1e-3 * Math.abs(depthRange.y) + 1e-6;
  }

  protected override prepare(frame: Frame): void {
    const { view, source } = this;
    const { bounds, edge } = this.#uniforms;
    const { r, g, b } = frame.toDisplayed(displayed.copy(this.edgeColor));
    edge.value.set(r, g, b, this.edgeGlow * (1 - this.expansion));
    getBounds(this.region, bounds.value);
    this.#depth.bind(frame.renderer, frame.depth, this.needsDepthNow ? view.camera : null, true);

    const isUnderOthers = frame.lastDepthReader !== this && meet(frame.depthRegion, this.region);
    const shows = this.#fitBox(frame);
    this.#live.keepsDepth = isUnderOthers && shows && isScene(source) && this.#cameraFor(source) === view.camera;
    this.#cover.bind(this.#picture(frame, shows), frame, view);
    if (isUnderOthers && view.camera) this.#holeDepth.apply(frame, view.camera, this.#live.depth);
  }

  override warmUp(frame: Frame): void {
    this.#depth.release();
    if (this.source) this.#holeDepth.warmUp(frame);
    this.#box.set(0, 0, 1, 1);
    this.#cover.bind(this.#picture(frame, true), frame, this.view);
    // That draw left out whatever the camera does not face.
    if (isScene(this.source)) frame.renderer.compile(this.source.scene, this.#cameraFor(this.source));
    super.warmUp(frame);
  }

  /** Bounds the buffer's pixels where the source shows. Returns false if there are none. */
  #fitBox({ buffer: { width, height } }: Frame): boolean {
    const { min, max } = this.#opening.holeBox;
    const left = Math.max(Math.floor(min.x * width - MARGIN), 0);
    const bottom = Math.max(Math.floor(min.y * height - MARGIN), 0);
    const right = Math.floor(Math.min(max.x * width + MARGIN, width));
    const top = Math.floor(Math.min(max.y * height + MARGIN, height));
    this.#box.set(left, bottom, right - left, top - bottom);
    return right > left && top > bottom;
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
    for (const owned of [this.#holeDepth, this.#live, this.#toneMapped]) owned.dispose();
  }
}
