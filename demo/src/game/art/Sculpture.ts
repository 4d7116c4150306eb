import {
  BufferGeometry,
  Color,
  type ColorRepresentation,
  Float32BufferAttribute,
  MathUtils,
  Matrix3,
  Mesh,
  Object3D,
  Vector3,
} from "three";
import { Paint } from "./Paint";
import type { Triple } from "./shapes";

export interface Piece {
  color: ColorRepresentation;
  /** The colour at its lowest point, fading up into `color`. */
  foot?: ColorRepresentation;
  at?: Triple;
  size?: number | Triple;
  /** Radians: rolled about z, then tipped about x, then turned about y. */
  turn?: Triple;
  /** A direction for its top to point in, in place of `turn`. */
  toward?: Vector3;
  /** How brightly it shines by itself. Above 1 it blooms. */
  glow?: number;
  /** How far the wind moves its top. */
  sway?: number;
}

const placer = new Object3D();
const normalMatrix = new Matrix3();
const point = new Vector3();
const top = new Color();
const bottom = new Color();
const shade = new Color();
const lamplight = new Color();

/** Merges thousands of coloured shapes into one mesh, and so into one draw call. */
export class Sculpture {
  readonly #positions: number[] = [];
  readonly #normals: number[] = [];
  readonly #colors: number[] = [];
  readonly #glowAndSway: number[] = [];
  readonly #indices: number[] = [];
  readonly #lamps: { at: Vector3; light: Color; reach: number }[] = [];

  add(shape: BufferGeometry, piece: Piece): this {
    const { color, foot = color, at = [0, 0, 0], size = 1, turn = [0, 0, 0], toward, glow = 0, sway = 0 } = piece;
    placer.position.set(...at);
    if (typeof size === "number") placer.scale.setScalar(size);
    else placer.scale.set(...size);
    if (toward) placer.quaternion.setFromUnitVectors(placer.up, point.copy(toward).normalize());
    else placer.rotation.set(...turn, "YXZ");
    placer.updateMatrix();
    normalMatrix.getNormalMatrix(placer.matrix);
    top.set(color);
    bottom.set(foot);

    if (!shape.boundingBox) shape.computeBoundingBox();
    const { min, max } = shape.boundingBox as NonNullable<BufferGeometry["boundingBox"]>;
    const { position, normal } = shape.attributes;
    const first = this.#positions.length / 3;
    for (let index = 0; index < position.count; index++) {
      const height = MathUtils.inverseLerp(min.y, max.y, position.getY(index));
      const { r, g, b } = shade.lerpColors(bottom, top, height);
      this.#colors.push(r, g, b);
      this.#glowAndSway.push(r * glow, g * glow, b * glow, sway * height);
      point.fromBufferAttribute(position, index).applyMatrix4(placer.matrix);
      this.#positions.push(point.x, point.y, point.z);
      point.fromBufferAttribute(normal, index).applyNormalMatrix(normalMatrix);
      this.#normals.push(point.x, point.y, point.z);
    }
    const count = shape.index?.count ?? position.count;
    for (let index = 0; index < count; index++) this.#indices.push(first + (shape.index?.getX(index) ?? index));
    return this;
  }

  /** A light that is baked into the vertices, so that it costs nothing to draw. */
  lamp(at: Triple, color: ColorRepresentation, strength: number, reach: number): this {
    this.#lamps.push({ at: new Vector3(...at), light: new Color(color).multiplyScalar(strength), reach });
    return this;
  }

  toMesh(): Mesh<BufferGeometry, Paint> {
    for (let index = 0; index < this.#positions.length / 3; index++) {
      point.fromArray(this.#positions, index * 3);
      shade.fromArray(this.#colors, index * 3);
      for (const { at, light, reach } of this.#lamps) {
        const nearness = 1 - at.distanceToSquared(point) / (reach * reach);
        if (nearness <= 0) continue;
        const { r, g, b } = lamplight.copy(light).multiply(shade);
        this.#glowAndSway[index * 4] += r * nearness ** 3;
        this.#glowAndSway[index * 4 + 1] += g * nearness ** 3;
        this.#glowAndSway[index * 4 + 2] += b * nearness ** 3;
      }
    }
    const geometry = new BufferGeometry()
      .setAttribute("position", new Float32BufferAttribute(this.#positions, 3))
      .setAttribute("normal", new Float32BufferAttribute(this.#normals, 3))
      .setAttribute("color", new Float32BufferAttribute(this.#colors, 3))
      .setAttribute("glowAndSway", new Float32BufferAttribute(this.#glowAndSway, 4))
      .setIndex(this.#indices);
    return new Mesh(geometry, new Paint());
  }
}
