import { ClampToEdgeWrapping, DataTexture, RepeatWrapping, type Texture, type WebGLRenderer } from "three";
import { isDecodedByGpu } from "./encoding.js";
import { TextureSlot } from "./TextureSlot.js";
import { TiledCopy } from "./TiledCopy.js";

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

/** The tiling map that `map.glsl` reads: the user's once it has loaded, and else the built-in one. */
export class MapSlot {
  readonly #slot = new TextureSlot();
  readonly #copy = new TiledCopy();
  readonly uniforms = this.#slot.uniforms;
  /** The width and height, in texels, of what `readMap` spans. */
  readonly size = this.#slot.size;

  /** `readMap` spans the map as its argument goes from `from` to `to`. */
  constructor(
    readonly builtIn: Texture,
    readonly from: number,
    readonly to: number,
  ) {}

  /** Points the uniforms at the map to use, scrolled by `x` and `y` tiles. */
  bind(custom: Texture | null, renderer: WebGLRenderer, x = 0, y = 0): void {
    const { uniforms, from, to } = this;
    if (!custom || !this.#slot.bind(custom, renderer)) this.#slot.bind(this.builtIn, renderer);
    this.#slot.rescale((from + to) / 2, 1 / (to - from), 1 / (to - from));
    const map = uniforms.map.value as Texture;
    const m = uniforms.mapMatrix.value.elements;
    const { frame } = this.#slot;
    const isClamped = map.wrapS === ClampToEdgeWrapping || map.wrapT === ClampToEdgeWrapping;
    if (isClamped || isDecodedByGpu(map)) {
      // Part of an image that repeats is a magnified tile, and part of one that does not is a sheet's frame.
      if (!isClamped) frame.setScalar(0.5);
      uniforms.map.value = this.#copy.draw(renderer, map, frame);
      m[6] -= frame.x - frame.z;
      m[7] -= frame.y - frame.w;
      for (let column = 0; column < 9; column += 3) {
        m[column] /= 2 * frame.z || 1;
        m[column + 1] /= 2 * frame.w || 1;
      }
    }
    // Wrapped here, where floats are wide, and at 2, since a mirrored map repeats that often.
    m[6] += x % 2;
    m[7] += y % 2;
  }

  /** Lets go of the user's texture. */
  release(): void {
    this.#slot.release();
    this.#copy.dispose();
  }
}
