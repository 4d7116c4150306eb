import { CopyPass } from "postprocessing";
import { type ShaderMaterial, type Texture, Vector2, type WebGLRenderer, type WebGLRenderTarget } from "three";
import sizeShader from "./imageSize.frag.glsl?raw";

export type AnyImage = HTMLImageElement & Partial<HTMLVideoElement & VideoFrame>;

/** Kept by source, which a texture's clones share, since an image may be closed or dropped once it is uploaded. */
const sizes = /* @__PURE__ */ new WeakMap<object, Vector2>();

/** Asks the GPU, since WebGL tells only a shader how large a texture is. */
function uploadedSize(texture: Texture, renderer: WebGLRenderer): Vector2 {
  const target = renderer.getRenderTarget();
  const pass = new CopyPass();
  const bytes = new Uint8Array(4);
  (pass.fullscreenMaterial as ShaderMaterial).fragmentShader = sizeShader;
  pass.render(renderer, { texture } as WebGLRenderTarget, null);
  renderer.readRenderTargetPixels(renderer.getRenderTarget() as WebGLRenderTarget, 0, 0, 1, 1, bytes);
  renderer.setRenderTarget(target);
  pass.dispose();
  return new Vector2(...new Uint16Array(bytes.buffer));
}

/** The size in texels of a texture that has a picture. */
export function imageSize(texture: Texture, renderer: WebGLRenderer): Vector2 {
  const { source } = texture;
  const image = texture.image as AnyImage | null;
  const width = image?.naturalWidth ?? image?.videoWidth ?? image?.displayWidth ?? image?.width;
  const height = image?.naturalHeight ?? image?.videoHeight ?? image?.displayHeight ?? image?.height;
  const size = sizes.get(source) ?? (width && height ? new Vector2() : uploadedSize(texture, renderer));
  sizes.set(source, size);
  return width && height ? size.set(width, height) : size;
}
