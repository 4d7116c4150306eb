import { Color, Vector3 } from "three";
import type { ColorSpaces } from "../../core/colorSpaces.js";
import type { Frame } from "../../core/Frame.js";
import type { SphereTable } from "../../core/spheres/SphereTable.js";
import type { View } from "../../core/View.js";
import type { Barrier } from "./Barrier.js";
import { ageOf, isSpreading } from "./ripples.js";

/** Half a turn, which is what shows of a ball, spans this many edges of an icosahedron. */
const EDGES_ACROSS = 2.84;

/** The cells that a shield without any breaks into. */
const SHARDS_ACROSS = 11;

/** The texels of a row that come before its ripples. */
export const HEAD = 4;

/** A ring that starts here, in radii, has no inner edge to anti-alias. */
const OUT_OF_SIGHT = 1e9;

const origin = /* @__PURE__ */ new Vector3();
const linear = /* @__PURE__ */ new Color();
const displayed = /* @__PURE__ */ new Color();
let convertedFor: ColorSpaces | null = null;

/** What all the rows of one frame share. */
interface Setting {
  view: View;
  time: number;
  /** The map's mip level for a radius of one pixel. */
  mapLevel: number;
}

/** Writes a barrier's look, as `disc.glsl` and `shield.glsl` read it. */
export function writeRow(
  table: SphereTable<Barrier>,
  barrier: Barrier,
  row: number,
  frame: Frame,
  { view, time, mapLevel }: Setting,
): void {
  const { sphere, ripples, breakage, values } = barrier;
  const { color, opacity, ringWidth } = values;
  const { isInWorld, screenRadius } = sphere;
  let spreading = 0;
  for (let index = 0; index < ripples.length; index++) {
    const ripple = ripples[index];
    if (!isSpreading(ripple, time)) continue;
    origin.copy(ripple.origin);
    if (isInWorld && view.camera)
      origin.transformDirection(view.camera.matrixWorldInverse).multiplyScalar(ripple.strength);
    else origin.z = ripple.strength;
    table.write(row, HEAD + spreading++, origin.x, origin.y, origin.z, ageOf(ripple, time));
  }
  const ringStart = ringWidth === 1 ? -OUT_OF_SIGHT : ringWidth === 0 && isInWorld ? OUT_OF_SIGHT : 1 - ringWidth;
  table.write(row, 2, ringStart, values.distortion, spreading, mapLevel - Math.log2(screenRadius / view.pixel));

  if (!isInWorld) {
    table.write(row, 1, color.r, color.g, color.b, opacity * (1 - breakage));
    table.write(row, 3, screenRadius / barrier.placement.scale, 0, 0, 0);
    return;
  }
  // Neighbours often share a colour, and converting one is the slowest part of a row.
  if (frame.spaces !== convertedFor || !color.equals(linear)) frame.toDisplayed(displayed.copy(linear.copy(color)));
  convertedFor = frame.spaces;
  const cells = values.cells || (breakage > 0 ? SHARDS_ACROSS : 0);
  table.write(row, 1, displayed.r, displayed.g, displayed.b, opacity);
  table.write(row, 3, values.glow, values.contact, Math.ceil(cells / EDGES_ACROSS), breakage);
}
