import type { Effect } from "postprocessing";
import type { Camera, CubeTexture, Object3D, Texture, WebGLRenderTarget } from "three";
import { checkTexture, type Named, refuse } from "../../core/checks.js";

/** A second world, drawn live. */
export interface SceneSource {
  /** The scene to draw. */
  scene: Object3D;
  /** The camera to draw it through. @defaultValue the effect's camera */
  camera?: Camera;
  /**
   * Effects of the `postprocessing` library to apply to it, such as the main scene's `ToneMappingEffect`.
   * @defaultValue those that `addTo` finds before the pass
   */
  effects?: readonly Effect[];
}

/** What a portal can show: a texture, a render target, or a live scene. */
export type PortalSource = Texture | WebGLRenderTarget | SceneSource;

export function isScene(source: PortalSource | null): source is SceneSource {
  return source !== null && "scene" in source;
}

/** The texture of a source that is not a scene. */
export function textureOf(source: Texture | WebGLRenderTarget | null): Texture | null {
  return source && "isRenderTarget" in source ? source.texture : source;
}

export function checkSource(owner: Named, value: PortalSource | null): PortalSource | null {
  const loose = value as Partial<SceneSource & Texture & WebGLRenderTarget> | undefined;
  if (((loose?.texture ?? loose) as Partial<CubeTexture> | undefined)?.isCubeTexture) {
    refuse(owner, "source", "flat: make a cube texture the background of a { scene }", value);
  }
  if (value === null || loose?.isTexture || loose?.isRenderTarget) {
    checkTexture(owner, "source", textureOf(value as Texture | WebGLRenderTarget | null));
    return value;
  }
  if (!loose?.scene?.isObject3D) refuse(owner, "source", "a Texture, a render target, { scene } or null", value);
  const { camera, effects } = loose;
  if (camera !== undefined && !camera?.isCamera) refuse(owner, "source.camera", "a Camera", camera);
  if (effects !== undefined && !(Array.isArray(effects) && effects.every((effect) => effect?.blendMode))) {
    refuse(owner, "source.effects", "an array of Effects", effects);
  }
  return value;
}
