import {
  BloomEffect,
  EffectComposer,
  EffectPass,
  RenderPass,
  ToneMappingEffect,
  ToneMappingMode,
  VignetteEffect,
} from "postprocessing";
import { type Camera, HalfFloatType, type Scene, WebGLRenderer } from "three";

export function createRenderer(canvas?: HTMLCanvasElement): WebGLRenderer {
  // The composer's buffers have the depth and the anti-aliasing.
  const renderer = new WebGLRenderer({ canvas, depth: false, powerPreference: "high-performance" });
  renderer.shadowMap.enabled = true;
  return renderer;
}

/** The composer that a game has already: its scene, bloom, a vignette and tone mapping. */
export function createComposer(renderer: WebGLRenderer, scene: Scene, camera: Camera): EffectComposer {
  const composer = new EffectComposer(renderer, { frameBufferType: HalfFloatType, multisampling: 4 });
  composer.addPass(new RenderPass(scene, camera));
  composer.addPass(
    new EffectPass(
      camera,
      new BloomEffect({ luminanceThreshold: 0.9, luminanceSmoothing: 0.4, intensity: 1.1, radius: 0.7, levels: 5 }),
      new VignetteEffect({ offset: 0.35, darkness: 0.36 }),
      new ToneMappingEffect({ mode: ToneMappingMode.NEUTRAL }),
    ),
  );
  return composer;
}
