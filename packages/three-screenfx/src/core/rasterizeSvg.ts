import { CanvasTexture, type Texture } from "three";

/** The longer side of the raster, which is crisp across a whole screen. */
const SIDE = 2048;

function draw(image: HTMLImageElement, side: number, imageSmoothingEnabled = true): HTMLCanvasElement {
  const canvas = document.createElement("canvas");
  const scale = side / Math.max(image.naturalWidth, image.naturalHeight);
  canvas.width = Math.ceil(image.naturalWidth * scale);
  canvas.height = Math.ceil(image.naturalHeight * scale);
  const context = Object.assign(canvas.getContext("2d") as CanvasRenderingContext2D, { imageSmoothingEnabled });
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas;
}

function isSvg(image: HTMLImageElement): boolean {
  // A blob's address does not give its type, but only a vector image is the same when scaled with no smoothing.
  if (image.src?.startsWith("blob:")) return draw(image, 61).toDataURL() === draw(image, 61, false).toDataURL();
  return /^data:image\/svg|\.svg\b/i.test(image.src);
}

/** A large copy of an SVG texture, or null for any other. three uploads an SVG at its own size, and fails with none. */
export function rasterizeSvg(texture: Texture): Texture | null {
  const { wrapS, wrapT, flipY, colorSpace } = texture;
  const image = texture.image as HTMLImageElement | null;
  if (!image?.naturalWidth || !isSvg(image)) return null;
  return Object.assign(new CanvasTexture(draw(image, SIDE)), { wrapS, wrapT, flipY, colorSpace });
}
