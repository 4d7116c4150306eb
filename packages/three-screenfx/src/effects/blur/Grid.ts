import { type Texture, Vector2, Vector4 } from "three";
import { POINT, type Tap } from "./kernel.js";
import { MAX_TAPS } from "./plan.js";

/** Texels added at each edge of a shrunken grid. The outer one holds the edge pixel alone, so clamping is exact. */
const BORDER = 2;

/** The frame at some coarseness, lying in the bottom left corner of a texture. */
export class Grid {
  texture: Texture | null = null;
  /** The texture's size. */
  readonly extent = new Vector2();
  /** Pixels a texel. */
  readonly cell = new Vector2();
  /** Texels in use, borders included. */
  readonly size = new Vector2();
  readonly border = new Vector2();

  /** Lays it out for a frame of `width` by `height` pixels. */
  layOut(width: number, height: number, cellX: number, cellY: number): this {
    this.cell.set(cellX, cellY);
    this.border.set(cellX > 1 ? BORDER : 0, cellY > 1 ? BORDER : 0);
    this.size.set(width, height).floor().divide(this.cell).ceil().addScaledVector(this.border, 2);
    return this;
  }
}

/** The uniforms of `filter.glsl`. */
export const createFilterUniforms = () => ({
  source: { value: null as Texture | null },
  toSource: { value: new Vector4() },
  lastTexel: { value: new Vector2() },
  taps: { value: new Float32Array(2 * MAX_TAPS * 3) },
  tapCount: { value: 0 },
  doubled: { value: new Vector2() },
});

export type FilterUniforms = ReturnType<typeof createFilterUniforms>;

/** Sets the uniforms to filter one grid into another. */
export function setFilter(u: FilterUniforms, from: Grid, to: Grid, along: string, taps: readonly Tap[]): void {
  const { x: width, y: height } = from.extent;
  const scaleX = to.cell.x / from.cell.x;
  const scaleY = to.cell.y / from.cell.y;
  u.source.value = from.texture;
  u.toSource.value.set(
    (to.size.x * scaleX) / width,
    (to.size.y * scaleY) / height,
    (from.border.x - to.border.x * scaleX) / width,
    (from.border.y - to.border.y * scaleY) / height,
  );
  u.lastTexel.value.copy(from.size).subScalar(0.5).divide(from.extent);
  u.doubled.value.set(along === "x" && scaleX < 1 ? width : 0, along === "y" && scaleY < 1 ? height : 0);
  const across = along === "y" ? POINT : taps;
  const up = along === "x" ? POINT : taps;
  u.tapCount.value = across.length * up.length;
  for (let index = 0; index < u.tapCount.value; index++) {
    const x = across[index % across.length];
    const y = up[Math.floor(index / across.length)];
    const mirror = 3 * (MAX_TAPS + u.tapCount.value - 1 - index);
    const values = u.taps.value;
    values[3 * index] = x.offset / width;
    values[3 * index + 1] = y.offset / height;
    values[mirror] = -values[3 * index];
    values[mirror + 1] = -values[3 * index + 1];
    values[mirror + 2] = values[3 * index + 2] = x.weight * y.weight;
  }
}
