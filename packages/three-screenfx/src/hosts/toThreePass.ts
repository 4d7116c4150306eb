import type { WebGLRenderer } from "three";
import type { Pass } from "three/addons/postprocessing/Pass.js";
import { refuse } from "../core/checks.js";
import type { ScreenFxPass } from "./ScreenFxPass.js";
import { type Encoder, isEncoder, ThreePass } from "./ThreePass.js";

/** A pass that cannot see its neighbours. */
class UnlinkedPass extends ThreePass {
  get endsOnCanvas(): boolean {
    return this.renderToScreen;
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
 * Fits a pass to three's own `EffectComposer` and to `renderer.setEffects`. For a composer, `pass.addTo` is
 * better: it sees where `OutputPass` is, which this can tell only if the pass is last or right after it.
 */
export function toThreePass(pass: ScreenFxPass, renderer: WebGLRenderer): Pass {
  if (!pass?.compositor) refuse({ name: "toThreePass" }, "pass", "a ScreenFxPass", pass);
  pass.initialize(renderer);
  return new UnlinkedPass(pass, renderer);
}
