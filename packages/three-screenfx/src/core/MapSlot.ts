import { ClampToEdgeWrapping, DataTexture, RepeatWrapping, SRGBColorSpace, type Texture, Vector2 } from "three";
import { imageSize } from "./imageSize.js";

/** A tiling data texture, each texel's red and green given by `paint` from 0 to 1. */
export function paintMap(width: number, height: number, paint: (x: number, y: number) => number[]): DataTexture {
  const data = new Uint8ClampedArray(width * height * 4).fill(255);
  for (let texel = 0; texel < width * height; texel++) {
    const [red, green] = paint(texel % width, Math.floor(texel / width));
    data[texel * 4] = red * 255;
    data[texel * 4 + 1] = green * 255;
  }
  const texture = new DataTexture(data, width, height);
  texture.wrapS = texture.wrapT = RepeatWrapping;
  texture.needsUpdate = true;
  return texture;
}

/** The map that `map.glsl` reads: the user's once it has loaded, and else the built-in one. */
export class MapSlot {
  readonly uniforms;
  /** The size in texels of the map in use. */
  readonly size = new Vector2();
  custom: Texture | null = null;

  constructor(readonly builtIn: Texture) {
    this.uniforms = { map: { value: builtIn }, mapIsClamped: { value: false }, mapIsSrgb: { value: false } };
  }

  /** Points the uniforms at the map to use, and returns it. */
  sync(): Texture {
    const map = imageSize(this.custom, this.size) ? (this.custom as Texture) : this.builtIn;
    if (map === this.builtIn) imageSize(map, this.size);
    this.uniforms.map.value = map;
    this.uniforms.mapIsClamped.value = map.wrapS === ClampToEdgeWrapping || map.wrapT === ClampToEdgeWrapping;
    this.uniforms.mapIsSrgb.value = map.colorSpace === SRGBColorSpace && !("isVideoTexture" in map);
    return map;
  }
}
