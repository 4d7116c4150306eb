import type { ColorSpaces } from "../core/colorSpaces.js";
import type { Compositor, Priming } from "../draw/Compositor.js";
import type { Link } from "./Link.js";

/** Ties a pass to a renderer, whose canvas it draws over when the game calls `draw`. */
export class CanvasLink implements Link {
  readonly takesPassOut = true;

  constructor(readonly compositor: Compositor) {}

  spacesFor(priming: Priming): ColorSpaces | null {
    return priming === "all" ? this.compositor.canvasSpaces : null;
  }

  prime(): void {
    this.compositor.drawOverCanvas(null, true);
  }

  leave(): void {}
}
