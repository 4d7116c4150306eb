import type { Texture, WebGLRenderer, WebGLRenderTarget } from "three";
import type { Pass } from "three/addons/postprocessing/Pass.js";
import { refuse } from "../core/checks.js";
import type { ScreenFxPass } from "./ScreenFxPass.js";
import { type Encoder, isEncoder, ThreePass } from "./ThreePass.js";

/** A pass that cannot see its neighbours. */
class UnlinkedPass extends ThreePass {
  readonly sceneBuffer = null;
  #lastTime = NaN;

  get endsOnCanvas(): boolean {
    return this.renderToScreen;
  }

  /** `renderer.setEffects` reads this, and answers with `setDepthTexture`. */
  get needsDepthTexture(): boolean {
    return this.pass.compositor.usesDepth;
  }

  setDepthTexture(texture: Texture): void {
    this.pass.setDepthTexture(texture);
  }

  render(_renderer: WebGLRenderer, write: WebGLRenderTarget, read: WebGLRenderTarget, delta?: number): void {
    this.pass.advance(delta ?? this.#ownDelta());
    this.drawBuffer(write, read);
  }

  /** `renderer.setEffects` gives no delta on three 0.187. */
  #ownDelta(): number {
    const last = this.#lastTime;
    this.#lastTime = performance.now() / 1000;
    return (this.#lastTime - last) * (this.pass.clock?.timeScale ?? 1);
  }

  /** An encoder that the renderer has compiled came before this pass if it has just drawn, or if this pass is last. */
  protected findEncoder(): Encoder | null {
    const gl = this.renderer.getContext();
    const { programs, render } = this.renderer.info;
    for (let index = 0; programs && index < programs.length; index++) {
      const { name, program } = programs[index];
      if (!isEncoder(name)) continue;
      // After a scene with nothing to draw, the current program is still the last frame's.
      if (this.renderToScreen || (render.calls > 0 && gl.getParameter(gl.CURRENT_PROGRAM) === program)) return name;
    }
    return null;
  }
}

/**
 * Fits a pass among others in three's own `EffectComposer` or in `renderer.setEffects`. `pass.addTo` is better for both:
 * it draws after tone mapping, and sees where `OutputPass` is, which this can tell only if the pass is last or right after it.
 */
export function toThreePass(pass: ScreenFxPass, renderer: WebGLRenderer): Pass {
  if (!pass?.compositor) refuse({ name: "toThreePass" }, "pass", "a ScreenFxPass", pass);
  pass.initialize(renderer);
  return new UnlinkedPass(pass, renderer);
}
