import type { Sculpture } from "../art/Sculpture";
import type { Triple } from "../art/shapes";

/** All that differs between the worlds. */
export interface Theme {
  name: string;
  sky: { zenith: string; middle: string; horizon: string; cloud: string; cloudShade: string; night: boolean };
  fog: string;
  sun: { color: string; strength: number; from: Triple };
  ambient: { above: string; below: string; strength: number };
  stone: readonly string[];
  /** Two colours for the patterns in the paving and the trim of buildings. */
  inlay: readonly [string, string];
  /** What shows between the paving stones, and how brightly. */
  seam: { color: string; glow: number };
  rock: { top: string; foot: string };
  grass: { root: string; tips: readonly string[] };
  flowers: { colors: readonly string[]; glow: number };
  flame: string;
  /** The colours of what falls from the sky, and how brightly it shines. */
  fall: { colors: readonly string[]; glow: number };
  /** Grows something about `5 * size` tall. */
  tree(art: Sculpture, at: Triple, size: number): void;
  /** Grows something about `size` tall. */
  shrub(art: Sculpture, at: Triple, size: number): void;
}
