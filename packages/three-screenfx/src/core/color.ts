import { Color, type ColorRepresentation } from "three";
import { type Named, refuse } from "./checks.js";

const parsed = /* @__PURE__ */ new Color();
let context: OffscreenCanvasRenderingContext2D | null | undefined;

/** Any CSS colour, as the browser reads it, in a form that three reads. Null if it cannot, or there is no browser. */
function readByBrowser(style: string): string | null {
  context ??= globalThis.OffscreenCanvas && new OffscreenCanvas(1, 1).getContext("2d");
  if (!context) return null;
  // A context keeps its colour when it cannot read the next one.
  context.fillStyle = "#0000";
  context.fillStyle = `color(from ${style} srgb r g b / 1)`;
  const read = context.fillStyle;
  if (read.startsWith("#")) return read;
  // Firefox answers in hex and Chromium in floats. Clamped to bytes, the two agree.
  const floats = read.match(/^color\(srgb (.+)\)/)?.[1].split(" ");
  return floats ? `rgb(${Uint8ClampedArray.from(floats, (float) => Number(float) * 255)})` : null;
}

/** three reads only the older CSS: commas between numbers, and hex with no alpha. */
function asOlderCss(style: string): string {
  return style.replace(/^(#...)[\da-f]$|^(#.{6})[\da-f]{2}$/, "$1$2").replace(/([\d%])(deg)?[ /]+(?=[\d.])/g, "$1,");
}

/** Copies a `Color`, a hex number or a CSS colour into `into`. Alpha is ignored. */
export function copyColor(owner: Named, property: string, value: ColorRepresentation, into: Color): Color {
  // three leaves a colour as it was when it cannot read the value.
  parsed.r = NaN;
  if (typeof value === "string") parsed.set(readByBrowser(value) ?? asOlderCss(value.trim().toLowerCase()));
  else if (typeof value !== "number" || (value >= 0 && value <= 0xffffff)) parsed.set(value);
  if (!Number.isFinite(parsed.r + parsed.g + parsed.b)) {
    refuse(owner, property, 'a colour such as "#4cf", "rgb(68 204 255)", "skyblue" or 0x44ccff', value);
  }
  return into.copy(parsed);
}
