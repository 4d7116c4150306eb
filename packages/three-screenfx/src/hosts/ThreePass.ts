import type { WebGLRenderer, WebGLRenderTarget } from "three";
import type { Pass } from "three/addons/postprocessing/Pass.js";
import { type ColorSpaces, encodedSpaces, hasCurve, linearSpaces } from "../core/colorSpaces.js";
import { type EffectsByPass, NO_EFFECTS } from "../core/Frame.js";
import type { Source } from "../draw/Compositor.js";
import { toneMappingLike } from "../draw/toneMappingLike.js";
import type { LinkedPass } from "./Link.js";

/** The shaders that turn a linear picture into display values, by their names in every supported release of three. */
export type Encoder = "OutputShader" | "GammaCorrectionShader";

export const isEncoder = (name?: string): name is Encoder =>
  name === "OutputShader" || name === "GammaCorrectionShader";

/** A `ScreenFxPass` as three's own composers call a pass. A subclass says what has encoded the picture before it. */
export abstract class ThreePass implements Pass, Source {
  readonly isPass = true;
  needsSwap = true;
  clear = false;
  renderToScreen = false;

  constructor(
    readonly pass: LinkedPass,
    readonly renderer: WebGLRenderer,
  ) {}

  get enabled(): boolean {
    return this.pass.enabled;
  }
  set enabled(value: boolean) {
    this.pass.enabled = value;
  }

  get upstream(): EffectsByPass {
    return this.findEncoder() === "OutputShader" ? toneMappingLike(this.renderer) : NO_EFFECTS;
  }

  abstract get sceneBuffer(): WebGLRenderTarget | null;

  abstract get endsOnCanvas(): boolean;

  abstract render(renderer: WebGLRenderer, write: WebGLRenderTarget, read: WebGLRenderTarget, delta?: number): void;

  protected abstract findEncoder(): Encoder | null;

  setSize(width: number, height: number): void {
    this.pass.setSize(width, height);
  }

  dispose(): void {
    this.pass.dispose();
  }

  protected drawBuffer(write: WebGLRenderTarget, read: WebGLRenderTarget): void {
    const { compositor } = this.pass;
    const { renderToScreen } = this;
    if (compositor.givenDepth && compositor.givenDepth === write.depthTexture) {
      throw new Error("ScreenFxPass cannot read the depth of a buffer that it draws into: use a target of your own");
    }
    this.needsSwap = renderToScreen || compositor.active;
    this.needsSwap &&= compositor.drawBuffer(this, read, write, renderToScreen, this.bufferSpaces(renderToScreen));
  }

  /** A picture that arrives encoded leaves the same way. */
  protected bufferSpaces(toScreen: boolean): ColorSpaces {
    const encoder = this.findEncoder();
    // OutputPass applies the output space's curve, and leaves the primaries alone.
    const isCurved = encoder === "OutputShader" ? hasCurve(this.renderer.outputColorSpace) : encoder !== null;
    return isCurved ? encodedSpaces() : linearSpaces(this.renderer, toScreen && !encoder);
  }
}
