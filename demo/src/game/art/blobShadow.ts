import { BufferAttribute, Mesh, MeshBasicMaterial, RingGeometry } from "three";

/** A soft patch of shade on the ground, for what moves. */
export function createBlobShadow(radius: number): Mesh {
  const geometry = new RingGeometry(0, radius, 20, 4).rotateX(-Math.PI / 2).translate(0, 0.03, 0);
  const { position } = geometry.attributes;
  const colors = new BufferAttribute(new Float32Array(position.count * 4), 4);
  for (let index = 0; index < position.count; index++) {
    const reach = Math.hypot(position.getX(index), position.getZ(index)) / radius;
    colors.setXYZW(index, 0.03, 0.01, 0.09, 0.8 * (1 - reach * reach) ** 2);
  }
  const material = new MeshBasicMaterial({ vertexColors: true, transparent: true, depthWrite: false });
  return new Mesh(geometry.setAttribute("color", colors), material);
}
