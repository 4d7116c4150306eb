import { Color, InstancedMesh, MathUtils, MeshBasicMaterial, Object3D, Vector3 } from "three";
import { anyAngle, around, between, pick } from "../art/random";
import { LEAF } from "../art/shapes";
import type { Theme } from "./Theme";

const COUNT = 380;
const HEIGHT = 5.5;
const REACH = 7;
const SLOWED = 0.12;

const placer = new Object3D();

/** Petals or spores, falling on a patch that can move with the player. */
export class Fall extends InstancedMesh {
  readonly middle = new Vector3();
  readonly flakes = Array.from({ length: COUNT }, () => ({
    position: new Vector3(around(REACH), between(0, HEIGHT), around(REACH)),
    speed: between(0.7, 1.2),
    spin: anyAngle(),
  }));
  /** Where time runs slowly. */
  isSlowAt: (point: Vector3) => boolean = () => false;

  constructor({ colors, glow }: Theme["fall"]) {
    super(LEAF, new MeshBasicMaterial(), COUNT);
    this.frustumCulled = false;
    for (let index = 0; index < COUNT; index++) this.setColorAt(index, new Color(pick(colors)).multiplyScalar(glow));
    this.update(0);
  }

  update(delta: number): void {
    const wrap = (value: number, middle: number): number =>
      middle - REACH + MathUtils.euclideanModulo(value - middle + REACH, 2 * REACH);
    this.flakes.forEach((flake, index) => {
      const { position } = flake;
      const step = delta * flake.speed * (this.isSlowAt(position) ? SLOWED : 1);
      flake.spin += step * 2.4;
      position.x = wrap(position.x + step * (0.35 + 0.3 * Math.sin(flake.spin)), this.middle.x);
      position.y = MathUtils.euclideanModulo(position.y - step, HEIGHT);
      position.z = wrap(position.z, this.middle.z - 2);

      placer.position.copy(position);
      placer.rotation.set(flake.spin, index, flake.spin * 0.6);
      // They grow in at the top, so that none pops into view.
      placer.scale.setScalar(0.075 * Math.min(HEIGHT - position.y, 1));
      placer.updateMatrix();
      this.setMatrixAt(index, placer.matrix);
    });
    this.instanceMatrix.needsUpdate = true;
  }
}
