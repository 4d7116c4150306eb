import { type Camera, type Object3D, Vector2, type WebGLRenderTarget } from "three";
import { type Depth, getClipRange, NO_DEPTH } from "../core/depth/Depth.js";
import { DepthRewrite } from "../core/depth/DepthRewrite.js";
import { DepthSlot } from "../core/depth/DepthSlot.js";
import depthFunctions from "../core/depth/depth.glsl?raw";
import type { Frame } from "../core/Frame.js";
import type { Canvas } from "./Canvas.js";
import { DepthCopy } from "./DepthCopy.js";
import { DepthSearch } from "./DepthSearch.js";
import type { Mix } from "./Mix.js";

const range = /* @__PURE__ */ new Vector2();

const NEARER = `${depthFunctions}
uniform highp sampler2D earlierDepth;
uniform mat4 earlierForm;
vec2 distances(vec2 uv) { return vec2(min(sceneDistance(uv), distanceIn(earlierDepth, earlierForm, uv))); }`;

/** A scene that has been drawn since depth was last cleared, as far as it is known. */
export interface Layer {
  scene?: Object3D | undefined;
  camera?: Camera | undefined;
  drawCalls: number;
}

/**
 * Gathers the scene's depth where a mix reads it. A game that clears depth between a world and a weapon has several
 * layers, and the nearest of them counts. Those before the world, such as a sky, are only its backdrop.
 */
export class SceneDepth {
  /** What has been gathered since `reset`. */
  depth = NO_DEPTH;
  readonly #copy = new DepthCopy();
  readonly #search = new DepthSearch();
  readonly #latest = new DepthSlot();
  readonly #earlier = new DepthSlot("earlier");
  readonly #merges = [0, 1].map(
    (index) =>
      new DepthRewrite(`DepthLayers.${index}`, NEARER, { ...this.#latest.uniforms, ...this.#earlier.uniforms }),
  );
  #layers = 0;
  #camera: Camera | null = null;
  /** Of the layer that is taken for the world: whether it holds the effects' target, and its size. */
  #holdsTarget = false;
  #drawCalls = 0;

  constructor(readonly mix: Mix) {}

  reset(): void {
    this.depth = NO_DEPTH;
    this.#layers = 0;
  }

  /** Adds a layer from a buffer, or from the canvas if that is null. */
  add(frame: Frame, canvas: Canvas, buffer: WebGLRenderTarget | null, { scene, camera, drawCalls }: Layer): void {
    const { depthRegion } = frame;
    const { depthRange, depthCamera } = this.mix;
    if (depthRegion.isEmpty || !depthCamera || !(buffer ? buffer.depthBuffer : canvas.attributes.depth)) return;
    const holdsTarget = scene !== undefined && scene === this.mix.depthScene;
    // With nothing else to go by, the world is what takes the most draws.
    if (this.#layers === 0 || (holdsTarget === this.#holdsTarget ? drawCalls > this.#drawCalls : holdsTarget)) {
      this.reset();
      this.#holdsTarget = holdsTarget;
      this.#drawCalls = drawCalls;
    }
    // The next copy will overwrite the first layer.
    if (this.#layers === 1) this.#merge(frame, this.depth, NO_DEPTH);
    this.#camera = camera ?? depthCamera;
    const copied = buffer
      ? this.#copy.fromBuffer(frame, buffer, depthRegion)
      : this.#copy.fromCanvas(canvas, depthRegion);
    const layer =
      copied ??
      this.#search.run(
        canvas,
        depthRegion,
        this.#camera,
        this.#camera === depthCamera ? depthRange : getClipRange(this.#camera, range),
      );
    this.#layers++;
    if (this.#layers > 1) this.#merge(frame, layer, this.depth);
    else this.depth = layer;
  }

  /** Allocates for one layer. `like` is a target like the canvas. */
  warmUp(frame: Frame, canvas: Canvas, buffer: WebGLRenderTarget | null, like?: WebGLRenderTarget): void {
    const region = frame.depthRegion.reset(frame.pictureSize);
    region.addAll();
    if (buffer?.depthBuffer) this.#copy.fromBuffer(frame, buffer, region);
    if (like && !buffer && canvas.attributes.depth && !this.#copy.fromCanvas(canvas, region))
      this.#search.warmUp(canvas, like);
  }

  dispose(): void {
    for (const owned of [this.#copy, this.#search, ...this.#merges]) owned.dispose();
    this.reset();
  }

  #merge(frame: Frame, latest: Depth, earlier: Depth): void {
    const camera = this.mix.depthCamera as Camera;
    this.#latest.bind(frame.renderer, latest, this.#camera);
    this.#earlier.bind(frame.renderer, earlier, camera);
    this.depth = this.#merges[this.#layers % 2].draw(frame, camera);
  }
}
