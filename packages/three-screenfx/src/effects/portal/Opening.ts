import { Box2, Matrix3, Matrix4, type Object3D, Quaternion, Vector2, Vector3, Vector4 } from "three";
import { isOrthographic } from "../../core/depth/Depth.js";
import { isInWorld, type Placed, type Placement } from "../../core/Placement.js";
import { farthestCorner, type View } from "../../core/View.js";

/** What an opening is worked out from. */
export interface Portal extends Placed {
  readonly placement: Placement;
  readonly view: View;
  readonly rim: number;
  readonly expansion: number;
  readonly oriented: boolean;
}

/** A portal lies this share of its radius and a pixel's width toward the camera, so that its own wall does not hide it. */
const LIFT = 0.005;

/** The widest that a rim in the world is, as a share of the radius. Wider, expanding could not fill the view. */
const WIDEST_RIM = 0.95;

/** How far from the middle of the view, in uv, the rim may pull toward. */
const FARTHEST_CENTER = 4;

const frame = /* @__PURE__ */ new Matrix4();
const position = /* @__PURE__ */ new Vector3();
const turn = /* @__PURE__ */ new Quaternion();
const scale = /* @__PURE__ */ new Vector3();
const corner = /* @__PURE__ */ new Vector3();
const point = /* @__PURE__ */ new Vector2();

/** Where a portal's disc lies in a view: the uniforms of `opening.glsl`. */
export class Opening {
  readonly uniforms = {
    toDisc: { value: new Matrix3() },
    discDistance: { value: new Vector3() },
    filling: { value: new Vector4() },
    rimShare: { value: 0 },
    screenCenter: { value: new Vector2() },
    holeOpacity: { value: 0 },
  };
  /** The boxes in uv that hold all of it, and its hole. Empty if there is none. */
  readonly box = new Box2();
  readonly holeBox = new Box2();
  /** The least and the greatest distance of a disc in the world. */
  readonly distances = new Vector2();
  /** From the disc to uv, in homogeneous coordinates. */
  readonly #toView = new Matrix3();

  constructor(readonly portal: Portal) {}

  resolve(): void {
    const { portal, uniforms } = this;
    uniforms.screenCenter.value.copy(portal.placement.resolve(portal.view).screenCenter);
    if (isInWorld(portal)) this.#placeInWorld();
    else this.#placeOnScreen();
    uniforms.toDisc.value.copy(this.#toView).invert();
    this.#bound(1, this.box);
    this.#bound(1 - uniforms.rimShare.value, this.holeBox);
  }

  #placeOnScreen(): void {
    const { placement, view, rim, expansion } = this.portal;
    const { x, y } = placement.screenCenter;
    const given = placement.visible ? placement.screenRadius : 0;
    const filling = farthestCorner(view, placement.screenCenter) + rim + view.pixel;
    const radius = given + Math.max(filling - given, 0) * expansion;
    this.#toView.set(radius / view.size.x, 0, x, 0, radius / view.size.y, y, 0, 0, 1);
    this.uniforms.discDistance.value.set(0, 0, -1e30);
    this.uniforms.filling.value.x = 0;
    this.uniforms.rimShare.value = radius > 0 ? rim / radius : 1;
    this.uniforms.holeOpacity.value = Math.min(Math.max((radius - rim) / view.pixel, 0), 1);
  }

  #placeInWorld(): void {
    const { placement, view, rim, expansion, oriented, target, worldRadius } = this.portal;
    const { discDistance, filling, rimShare, screenCenter, holeOpacity } = this.uniforms;
    const camera = placement.requireCamera(view);
    const radius = Number(worldRadius);
    position.copy(placement.locate());
    // A bare point has no axes of its own, so it has the world's.
    turn.identity();
    (oriented ? (target as Partial<Object3D>) : camera).getWorldQuaternion?.(turn);
    const inView = frame
      .compose(position, turn, scale.setScalar(radius))
      .premultiply(camera.matrixWorldInverse).elements;
    const depthScale = isOrthographic(camera) ? 1 : Math.abs(inView[14]) + radius;
    const lift = LIFT * radius + (2 * depthScale) / Math.abs(camera.projectionMatrix.elements[5]) / view.resolution.y;
    const { x, y, z } = discDistance.value.set(-inView[2], -inView[6], -inView[14] - lift);
    this.distances.set(z - Math.hypot(x, y), z + Math.hypot(x, y));

    const m = frame.premultiply(camera.projectionMatrix).elements;
    // biome-ignore format: a row on each line
    this.#toView.set(
      m[0] + m[3], m[4] + m[7], m[12] + m[15],
      m[1] + m[3], m[5] + m[7], m[13] + m[15],
      2 * m[3], 2 * m[7], 2 * m[15],
    );
    // An orthographic camera would otherwise see one that is behind it.
    if (!placement.visible && m[3] === 0 && m[7] === 0) this.#toView.multiplyScalar(0);
    rimShare.value = Math.min(rim, WIDEST_RIM);
    holeOpacity.value = 1;
    screenCenter.value.subScalar(0.5).clampLength(0, FARTHEST_CENTER).addScalar(0.5);
    point.copy(screenCenter.value).clampScalar(0, 1);
    const fillingRadius = (farthestCorner(view, point) + 2 * view.pixel) / (1 - rimShare.value);
    filling.value.set(expansion, point.x, point.y, fillingRadius);
  }

  /** The box round the part of the disc that lies within `size` of its middle. */
  #bound(size: number, box: Box2): void {
    let behind = 0;
    box.makeEmpty();
    for (let index = 0; index < 4; index++) {
      const { x, y, z } = corner.set(index & 1 ? size : -size, index & 2 ? size : -size, 1).applyMatrix3(this.#toView);
      if (z > 0) box.expandByPoint(point.set(x / z, y / z));
      else behind++;
    }
    if (size <= 0 || box.min.x === box.max.x) box.makeEmpty();
    if (this.uniforms.filling.value.x === 0 && behind % 4 === 0) return;
    box.min.setScalar(0);
    box.max.setScalar(1);
  }
}
