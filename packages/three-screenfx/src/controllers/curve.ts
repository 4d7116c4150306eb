import { checkNumber, LARGE, type Named, refuse } from "../core/checks.js";

/** A time from 0 to 1, and the value then. */
export type Keyframe = readonly [time: number, value: number];

/** A function of time from 0 to 1, keyframes in order of time, or values evenly spaced. Keys join in straight lines. */
export type Curve = ((t: number) => number) | readonly Keyframe[] | readonly number[];

/** A burst that decays. */
export const burst = (t: number): number => (1 - t) ** 2 * (1 + 2 * t);

/** A flash: full at once, held, then gone. */
export const flash = (t: number): number => Math.min(1, 2.5 * (1 - t));

/** Checks a curve, and returns it as a function that gives finite numbers or throws. */
export function compileCurve(owner: Named, curve: Curve): (t: number) => number {
  if (typeof curve === "function") {
    const checked = (t: number): number => checkNumber(owner, "curve(t)", curve(t), -LARGE);
    checked(0);
    checked(1);
    return checked;
  }
  const expected = "a function, numbers, or [time, value] pairs with times rising from 0 to 1";
  if (!Array.isArray(curve) || curve.length === 0) refuse(owner, "curve", expected, curve);
  const keys = Array.from<Keyframe | number, Keyframe>(curve, (key, index) =>
    typeof key === "number" ? [index / (curve.length - 1 || 1), key] : [key?.[0], key?.[1]],
  );
  keys.forEach(([time, value], index) => {
    const inOrder = Number.isFinite(time) && time >= (keys[index - 1]?.[0] ?? 0) && time <= 1;
    if (!inOrder || !Number.isFinite(value)) refuse(owner, "curve", expected, curve, RangeError);
  });
  return (t) => {
    const next = keys.findIndex(([time]) => time > t);
    if (next <= 0) return (keys.at(next) as Keyframe)[1];
    const [fromTime, from] = keys[next - 1];
    const [toTime, to] = keys[next];
    return from + ((to - from) * (t - fromTime)) / (toTime - fromTime);
  };
}
