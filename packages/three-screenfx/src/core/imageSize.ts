import type { Texture, Vector2 } from "three";

interface AnyImage {
  width?: number;
  height?: number;
  videoWidth?: number;
  videoHeight?: number;
  displayWidth?: number;
  displayHeight?: number;
  complete?: boolean;
  readyState?: number;
}

const HAVE_CURRENT_DATA = 2;

/** Puts a texture's size in texels into `size`. Returns false while it has no picture to show. */
export function imageSize(texture: Texture | null, size: Vector2): boolean {
  const image = texture?.image as AnyImage | null | undefined;
  if (!texture || !image || image.complete === false) return false;
  size.set(
    image.videoWidth ?? image.displayWidth ?? image.width ?? 0,
    image.videoHeight ?? image.displayHeight ?? image.height ?? 0,
  );
  // three uploads nothing until it is told to, and hears of a video only when a new frame is shown.
  if (!texture.version && size.x > 0 && (image.readyState ?? HAVE_CURRENT_DATA) >= HAVE_CURRENT_DATA) {
    texture.needsUpdate = !texture.isRenderTargetTexture;
  }
  return size.x * size.y > 0 && (texture.version > 0 || texture.isRenderTargetTexture);
}
