/** `random` takes integers, so this folds a seed's fraction into its bits. */
export const seedBits = (seed: number): number => seed ^ ((seed % 1) * 2 ** 31);

/** A number from 0 to 1 that depends only on the three given, each taken as a 32-bit integer. */
export function random(a: number, b: number, c = 0): number {
  let bits = Math.imul(a, 0x9e3779b1) ^ Math.imul(b + 1, 0x85ebca77) ^ Math.imul(c + 1, 0xc2b2ae3d);
  bits = Math.imul(bits ^ (bits >>> 15), 0x2c1b3c6d);
  bits = Math.imul(bits ^ (bits >>> 13), 0x297a2d39);
  return ((bits ^ (bits >>> 16)) >>> 8) / 2 ** 24;
}
