import { Vector4, type WebGLRenderer } from "three";
import type { ColorSpaces } from "../core/colorSpaces.js";
import type { Priming } from "../draw/Compositor.js";
import type { Link, LinkedPass } from "./Link.js";
import { wrapMethod } from "./wrapMethod.js";

const viewport = /* @__PURE__ */ new Vector4();

/** Ties a pass to a renderer, whose canvas it draws over when the game calls `draw`. */
export class CanvasLink implements Link {
  readonly takesPassOut = true;
  readonly leave: () => void;
  /** The viewport of the last `draw`, and the renderer's count of frames after it. */
  readonly #viewport = new Vector4();
  #frame = 0;

  constructor(
    readonly pass: LinkedPass,
    readonly renderer: WebGLRenderer,
  ) {
    renderer.getViewport(this.#viewport);
    // A game clears depth to draw a weapon or a HUD over its world, whose walls must still hide what is behind them.
    this.leave = wrapMethod(renderer, "clearDepth", (clearDepth) => () => {
      if (pass.enabled && this.#holdsOurScene()) pass.compositor.takeCanvasDepth();
      clearDepth();
    });
  }

  draw(delta: number | undefined): void {
    const { pass, renderer } = this;
    pass.advance(delta);
    pass.compositor.drawOverCanvas(null);
    renderer.getViewport(this.#viewport);
    this.#frame = renderer.info.render.frame;
  }

  spacesFor(priming: Priming): ColorSpaces | null {
    return priming === "all" ? this.pass.compositor.canvasSpaces : null;
  }

  prime(): void {
    this.pass.compositor.drawOverCanvas(null, true);
  }

  /** Whether a scene has been drawn on the canvas since the last `draw`, in the same viewport. */
  #holdsOurScene(): boolean {
    const { renderer } = this;
    const isNew = renderer.info.render.frame !== this.#frame && !renderer.getRenderTarget();
    return isNew && renderer.getViewport(viewport).equals(this.#viewport);
  }
}
