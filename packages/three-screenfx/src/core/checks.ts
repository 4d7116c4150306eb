import type { Camera, Texture, Vector2, WebGLRenderer } from "three";

/** Whatever an error message is about. Class names do not survive minifiers, so each carries its own. */
export interface Named {
  readonly name: string;
}

/** A 2D vector, as `[x, y]` or `{ x, y }`. */
export type Vector2Input = readonly [x: number, y: number] | { readonly x: number; readonly y: number };

/** The bound on lengths and positions on screen, whose squares must fit a GPU's float. */
export const LARGE = 1e6;

function describe(value: unknown): string {
  if (typeof value === "string") return `"${value}"`;
  if (Array.isArray(value)) return `[${value.map(describe).join(", ")}]`;
  if (typeof value !== "object" || !value) return String(value);
  if (!("x" in value && "y" in value)) return `an object (${value.constructor?.name})`;
  return `(${value.x}, ${value.y}${"z" in value ? `, ${value.z}` : ""})`;
}

/** Throws the error for a bad value, naming its class and property. */
export function refuse(owner: Named, property: string, expected: string, value: unknown, Kind = TypeError): never {
  throw new Kind(`${owner.name}.${property} must be ${expected}, got ${describe(value)}`);
}

/** Refuses all but finite numbers, and clamps those, since easings overshoot. */
export function checkNumber(owner: Named, property: string, value: number, min = 0, max = Infinity): number {
  if (!Number.isFinite(value)) {
    refuse(owner, property, "a finite number", value, typeof value === "number" ? RangeError : TypeError);
  }
  return Math.min(Math.max(value, min), max);
}

export function checkBoolean(owner: Named, property: string, value: boolean): boolean {
  return typeof value === "boolean" ? value : refuse(owner, property, "true or false", value);
}

/** Refuses cube, array and 3D textures too, which a `sampler2D` cannot read. */
export function checkTexture(owner: Named, property: string, value: Texture | null): Texture | null {
  const isFlat = value?.isTexture && !("isCubeTexture" in value || "wrapR" in value);
  return value === null || isFlat ? value : refuse(owner, property, "a 2D Texture or null", value);
}

export function checkCamera(owner: Named, value: Camera | null): Camera | null {
  return value === null || value?.isCamera ? value : refuse(owner, "camera", "a Camera or null", value);
}

/** Refuses a renderer that would otherwise draw nothing and say nothing. */
export function checkRenderer({ name }: Named, renderer: WebGLRenderer): WebGLRenderer {
  if (!renderer?.capabilities?.isWebGL2) throw new TypeError(`${name} needs a WebGLRenderer; WebGPU is not supported`);
  return renderer;
}

/** Throws for a pass that no postprocessing composer has set up. */
export function refuseForeignComposer({ name }: Named): never {
  throw new Error(`${name} is not in a postprocessing composer. For three's own, use ScreenFxPass with toThreePass`);
}

export function copyVector2(owner: Named, property: string, value: Vector2Input, into: Vector2): Vector2 {
  const loose = value as { 0?: number; 1?: number; x?: number; y?: number } | null;
  const x = loose?.x ?? loose?.[0];
  const y = loose?.y ?? loose?.[1];
  const expected = "[x, y] or { x, y } with finite numbers";
  if (typeof x !== "number" || typeof y !== "number") refuse(owner, property, expected, value);
  if (!Number.isFinite(x + y)) refuse(owner, property, expected, value, RangeError);
  return into.set(x, y).clampScalar(-LARGE, LARGE);
}

function hasSetter(object: object | null, key: string): boolean {
  return (
    !!object && (!!Object.getOwnPropertyDescriptor(object, key)?.set || hasSetter(Object.getPrototypeOf(object), key))
  );
}

/** Sets each option through the property of the same name. An undefined option keeps its default. */
export function applyOptions(owner: Named, options: object): void {
  if (typeof options !== "object" || !options) refuse(owner, "options", "an object", options);
  for (const [key, value] of Object.entries(options)) {
    if (!hasSetter(owner, key)) throw new TypeError(`${owner.name} has no option "${key}"`);
    if (value !== undefined) Object.assign(owner, { [key]: value });
  }
}

/** A frame's delta as a finite, forward step: clocks give NaN, undefined and negative values too. */
export function cleanDelta(delta: number | undefined): number {
  // The argument itself is returned, since a new fraction would be garbage on every frame.
  return typeof delta === "number" && delta > 0 ? (delta > LARGE ? LARGE : delta) : 0;
}
