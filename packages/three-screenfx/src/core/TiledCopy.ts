import { ClampToEdgeWrapping, RepeatWrapping, type Texture, Vector4, type WebGLRenderer } from "three";
import { isDecodedByGpu } from "./encoding.js";
import { Fullscreen } from "./Fullscreen.js";
import { imageSize } from "./imageSize.js";
import { createTarget, preciseType } from "./matchTarget.js";
import copyShader from "./tiledCopy.frag.glsl?raw";

/** The filtering of a map this small shows. It is copied enlarged, so that it looks as three would filter it. */
const TINY_SIDE = 32;
const ENLARGEMENT = 16;

/** Copies a map so that it repeats and samples as its stored numbers. Doing that in a chunk would slow every map down. */
export class TiledCopy {
  readonly #uniforms = {
    map: { value: null as Texture | null },
    frame: { value: new Vector4() },
    isSrgb: { value: false },
  };
  readonly #shader = new Fullscreen("ScreenFx.Map", copyShader, this.#uniforms);
  readonly #target = createTarget("Map");
  #version = 0;

  /** Copies the part of a map whose middle and half size, in uv, are `frame`, unless that is what it holds. */
  draw(renderer: WebGLRenderer, map: Texture, frame: Vector4): Texture {
    const uniforms = this.#uniforms;
    const { texture } = this.#target;
    const isSame = map === uniforms.map.value && map.version === this.#version && frame.equals(uniforms.frame.value);
    // A render target changes without a new version, and a restored context has forgotten the copy.
    if (isSame && !map.isRenderTargetTexture && renderer.properties.has(texture)) return texture;
    uniforms.map.value = map;
    uniforms.frame.value.copy(frame);
    uniforms.isSrgb.value = isDecodedByGpu(map);
    this.#version = map.version;
    texture.wrapS = map.wrapS === ClampToEdgeWrapping ? RepeatWrapping : map.wrapS;
    texture.wrapT = map.wrapT === ClampToEdgeWrapping ? RepeatWrapping : map.wrapT;
    texture.type = preciseType(renderer);
    texture.magFilter = map.magFilter;
    const { x, y } = imageSize(map, renderer);
    const [width, height] = [Math.round(2 * frame.z * x) || 1, Math.round(2 * frame.w * y) || 1];
    const scale = Math.max(width, height) <= TINY_SIDE ? ENLARGEMENT : 1;
    texture.generateMipmaps = scale === 1 && (map.generateMipmaps || map.mipmaps.length > 1);
    texture.minFilter = texture.generateMipmaps ? map.minFilter : map.magFilter;
    this.#target.setSize(width * scale, height * scale);
    this.#shader.draw(renderer, this.#target);
    return texture;
  }

  dispose(): void {
    this.#shader.dispose();
    this.#target.dispose();
    this.#uniforms.map.value = null;
  }
}
