import { type Camera, type Object3D, Vector4, type WebGLRenderer } from "three";
import { cleanDelta } from "../core/checks.js";
import type { ColorSpaces } from "../core/colorSpaces.js";
import type { Priming } from "../draw/Compositor.js";
import type { Layer } from "../draw/SceneDepth.js";
import type { Link, LinkedPass } from "./Link.js";
import { wrapMethod } from "./wrapMethod.js";

const viewport = /* @__PURE__ */ new Vector4();

/**
 * Ties a pass to a renderer, whose canvas it draws over when the game calls `draw`. It watches the renderer's `render` and
 * `clear`, to copy the world's depth before the game clears it for a weapon, or where a composer draws the world.
 */
export class CanvasLink implements Link {
  readonly takesPassOut = true;
  readonly #unwraps: (() => void)[];
  /** What has been drawn on the canvas, and its viewport. Its scene is undefined once its depth is gone or taken. */
  readonly #layer: Layer = { drawCalls: 0 };
  readonly #layerViewport = new Vector4();
  /** The viewport of the depth that has been taken, and of the last `draw`. */
  readonly #viewport = new Vector4();
  /** Whether the pass's camera has drawn on the canvas: since the last `draw`, and in the frame before. */
  #cameraOnCanvas = false;
  #cameraWasOnCanvas = false;
  #cameraInBuffer = false;
  /** How many calls of `render`, or of ours, are under way. */
  #nesting = 0;
  /** Seconds by which the effects have been moved on ahead of `draw`, and the delta that it was last given. */
  #ahead = 0;
  #lastDelta = 0;

  constructor(
    readonly pass: LinkedPass,
    readonly renderer: WebGLRenderer,
  ) {
    this.#fitViewport();
    this.#unwraps = [
      wrapMethod(renderer, "render", (render) => (scene, camera) => this.#render(render, scene, camera)),
      wrapMethod(renderer, "clear", (clear) => (color, depth, stencil) => {
        if (depth !== false && this.#nesting === 0) this.#beforeClear(color !== false);
        clear(color, depth, stencil);
      }),
    ];
  }

  draw(delta: number | undefined): void {
    const { pass } = this;
    const seconds = cleanDelta(delta);
    this.#fitViewport();
    pass.advance(this.#ahead > 0 ? seconds - this.#ahead : seconds);
    this.#ahead = Math.max(this.#ahead - seconds, 0);
    this.#lastDelta = seconds;
    // A composer leaves the depth of its last quad on the canvas.
    const layer = this.#cameraInBuffer && !this.#cameraOnCanvas ? null : this.#layer;
    this.#cameraWasOnCanvas = this.#cameraOnCanvas;
    this.#cameraOnCanvas = this.#cameraInBuffer = false;
    this.#nesting++;
    try {
      pass.compositor.drawOverCanvas(null, layer);
    } finally {
      this.#nesting--;
      this.#layer.scene = this.#layer.camera = undefined;
    }
  }

  spacesFor(priming: Priming): ColorSpaces | null {
    return priming === "all" ? this.pass.compositor.canvasSpaces : null;
  }

  prime(): void {
    this.#nesting++;
    try {
      this.pass.compositor.drawOverCanvas(null, null, true);
    } finally {
      this.#nesting--;
    }
  }

  leave(): void {
    for (const unwrap of this.#unwraps) unwrap();
  }

  #render(render: WebGLRenderer["render"], scene: Object3D, camera: Camera): void {
    const { renderer, pass } = this;
    const target = renderer.getRenderTarget();
    // A bare mesh is a full-screen quad, and so is what a renderer with an output buffer ends each frame with.
    const isOuterScene = this.#nesting === 0 && !("isMesh" in scene);
    if (this.#nesting === 1 && !target && "isMesh" in scene) pass.compositor.usesOutputBuffer = true;
    if (isOuterScene && !target) {
      pass.compositor.usesOutputBuffer = false;
      if (renderer.autoClear && renderer.autoClearDepth) this.#beforeClear(renderer.autoClearColor);
    }
    this.#nesting++;
    try {
      render(scene, camera);
    } finally {
      this.#nesting--;
    }
    if (!isOuterScene) return;
    const isOurCamera = camera === pass.mainCamera;
    if (target && !(isOurCamera && target.depthBuffer && !this.#cameraWasOnCanvas)) return;
    const layer = this.#layer;
    // Scenes with no clear between them share their depth, and the first stands for them all.
    if (!layer.scene || target) {
      layer.scene = scene;
      layer.camera = camera;
      layer.drawCalls = 0;
    }
    layer.drawCalls += renderer.info.render.calls;
    renderer.getViewport(this.#layerViewport);
    this.#cameraOnCanvas ||= isOurCamera && !target;
    this.#cameraInBuffer ||= target !== null;
    if (target) this.#takeDepth();
  }

  #beforeClear(clearsColor: boolean): void {
    if (this.renderer.getRenderTarget()) return;
    // A composer clears the canvas after its scene has been drawn.
    if (clearsColor && !this.#cameraInBuffer) this.pass.compositor.dropDepth();
    if (!clearsColor && this.#layer.scene && this.renderer.getViewport(viewport).equals(this.#layerViewport))
      this.#takeDepth();
    this.#layer.scene = undefined;
  }

  #takeDepth(): void {
    const { pass, renderer } = this;
    if (!pass.enabled || !pass.compositor.wantsDepth) return;
    this.#fitViewport();
    // Where an effect reaches depends on its time. This frame's delta is not known yet, and will be much like the last.
    if (this.#ahead < this.#lastDelta) pass.advance(this.#lastDelta - this.#ahead);
    this.#ahead = Math.max(this.#ahead, this.#lastDelta);
    const target = renderer.getRenderTarget();
    this.#nesting++;
    try {
      if (target) pass.compositor.takeDepth(target, this.#layer, true);
      else pass.compositor.takeCanvasDepth(this.#layer);
    } finally {
      this.#nesting--;
      if (target) renderer.setRenderTarget(target);
      this.#layer.scene = undefined;
    }
  }

  /** Depth from another viewport is another player's. */
  #fitViewport(): void {
    const { pass, renderer } = this;
    if (renderer.getViewport(viewport).equals(this.#viewport)) return;
    this.#viewport.copy(viewport);
    pass.compositor.dropDepth();
    viewport.multiplyScalar(renderer.getPixelRatio());
    for (const stage of pass.compositor.stages) stage.setSize(viewport.width, viewport.height);
  }
}
