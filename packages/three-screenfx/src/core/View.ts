import { type Camera, Vector2 } from "three";

/** What a view takes its camera from. */
interface Viewer {
  readonly camera: Camera | null;
  readonly mainCamera: Camera | null;
}

/** The view that an effect draws in. Its lengths are in shorter sides. */
export class View {
  /** Width and height: one is 1 and the other 1 or more. */
  readonly size = new Vector2(1, 1);
  /** Width and height in device pixels. */
  readonly resolution = new Vector2(1, 1);
  /** One device pixel in uv. */
  readonly texelSize = new Vector2(1, 1);
  /** The above, as every chunk sees them. */
  readonly uniforms = {
    viewSize: { value: this.size },
    resolution: { value: this.resolution },
    texelSize: { value: this.texelSize },
    pixelSize: { value: 1 },
  };
  readonly #viewer: Viewer;

  constructor(viewer: Viewer) {
    this.#viewer = viewer;
  }

  /** The width of one device pixel. */
  get pixel(): number {
    return this.uniforms.pixelSize.value;
  }

  /** The effect's own camera, or else its pass's. */
  get camera(): Camera | null {
    return this.#viewer.camera ?? this.#viewer.mainCamera;
  }

  resize(width: number, height: number): void {
    if (width < 1 || height < 1) return;
    if (Math.floor(width) === this.resolution.x && Math.floor(height) === this.resolution.y) return;
    this.uniforms.pixelSize.value = 1 / Math.floor(Math.min(width, height));
    this.size.copy(this.resolution.set(width, height).floor()).multiplyScalar(this.pixel);
    this.texelSize.setScalar(1).divide(this.resolution);
  }
}

/** The distance from a uv position to the view's corner farthest from it. */
export function farthestCorner({ size }: View, { x, y }: Vector2): number {
  const across = Math.max(x, 1 - x) * size.x;
  const up = Math.max(y, 1 - y) * size.y;
  return Math.sqrt(across * across + up * up);
}
