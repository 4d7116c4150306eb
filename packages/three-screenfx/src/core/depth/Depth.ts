import { type Camera, type Texture, type Vector2, Vector3, Vector4 } from "three";

/** A range is widened by this many powers of two at each end, so that its own ends count as inside. */
const SLACK = 0.02;

/** A texture that says how far away the scene is, and how to read it. */
export class Depth {
  /** Null where no depth can be had. */
  texture: Texture | null = null;
  /** From the view's uv to the texture's: xy scales and zw moves. */
  readonly window = new Vector4(1, 1, 0, 0);
  /**
   * If x is above 0, the texture holds levels and not a depth buffer's values. Level v, from 0 to 1 in two bytes, is at
   * the distance exp2(x v + y) - z.
   */
  readonly levels = new Vector3();
  /** Whether blue and alpha hold a second level, for which a portal is a solid disc. */
  hasSolids = false;

  /** Takes a depth buffer's texture that spans the view. */
  set(texture: Texture | null): this {
    this.texture = texture;
    this.window.set(1, 1, 0, 0);
    this.levels.x = 0;
    this.hasSolids = false;
    return this;
  }
}

/** Spaces levels over a range of distances, evenly in the logarithm of the distance from the eye, if there is one. */
export function spaceLevels({ levels }: Depth, camera: Camera, { x: near, y: far }: Vector2): Vector3 {
  const offset = isOrthographic(camera) ? far - 2 * near : 0;
  const first = Math.log2(near + offset) - SLACK;
  return levels.set(Math.log2(far + offset) + SLACK - first, first, offset);
}

export const NO_DEPTH = /* @__PURE__ */ new Depth();

export const isOrthographic = (camera: Camera): boolean => camera.projectionMatrix.elements[15] === 1;

/** The distances between which a camera sees. */
export function getClipRange(camera: Camera | null, into: Vector2): Vector2 {
  const lens = camera as { near?: number; far?: number } | null;
  return into.set(lens?.near ?? 0.1, lens?.far ?? 2000);
}
