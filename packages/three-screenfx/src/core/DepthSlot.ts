import {
  type Camera,
  type PerspectiveCamera,
  type Texture,
  Vector2,
  Vector3,
  Vector4,
  type WebGLRenderer,
} from "three";
import type { Frame } from "./Frame.js";

/** Sets `depth.glsl` to read the scene's depth as a distance. postprocessing's helpers get reversed depth wrong. */
export class DepthSlot {
  readonly uniforms = {
    hasDepth: { value: false },
    sceneDepth: { value: null as Texture | null },
    depthWindow: { value: new Vector4() },
    depthWeights: { value: new Vector2() },
    depthExponent: { value: new Vector3() },
    depthRatio: { value: new Vector4() },
  };

  /** Points the uniforms at a frame's depth, as seen by a camera. With no camera, or no depth, `hasDepth` is false. */
  bind({ renderer, depth, depthWindow, depthLevels }: Frame, camera: Camera | null): void {
    const { uniforms } = this;
    this.release();
    if (!depth || !camera) return;
    uniforms.hasDepth.value = true;
    uniforms.sceneDepth.value = depth;
    uniforms.depthWindow.value.copy(depthWindow);
    if (depthLevels) {
      uniforms.depthWeights.value.set(255 / 256, 255 / 65536);
      uniforms.depthExponent.value.copy(depthLevels);
    } else {
      uniforms.depthWeights.value.set(1, 0);
      this.describe(renderer, camera);
    }
  }

  /** Sets the exponent and the ratio for what this renderer stores in a depth buffer. */
  describe(renderer: WebGLRenderer, camera: Camera): void {
    const inverse = camera.projectionMatrixInverse.elements;
    // Stored depth runs from 0 to 1; clip depth does too when reversed, and else from -1.
    // Before 0.179, three reverses the depth and leaves the camera's projection as it is.
    const scale = camera.reversedDepth ? 1 : renderer.state.buffers.depth.getReversed() ? -2 : 2;
    const bias = camera.reversedDepth ? 0 : -scale / 2;
    this.uniforms.depthRatio.value.set(
      -inverse[10] * scale,
      -inverse[10] * bias - inverse[14],
      inverse[11] * scale,
      inverse[11] * bias + inverse[15],
    );
    const { isPerspectiveCamera, far } = camera as PerspectiveCamera;
    const isLogarithmic = renderer.capabilities.logarithmicDepthBuffer && isPerspectiveCamera;
    this.uniforms.depthExponent.value.set(isLogarithmic ? Math.log2(far + 1) : 0, 0, 1);
  }

  /** Lets go of the texture. Bound while it is not being copied, a resized one would be allocated at its old size. */
  release(): void {
    this.uniforms.hasDepth.value = false;
    this.uniforms.sceneDepth.value = null;
  }
}
