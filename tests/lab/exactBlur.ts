import { exactBlur as blurGrey } from "three-screenfx-benchmark/picture";
import { Picture } from "./Picture.js";

/** An opaque picture under a Gaussian of `sigma` pixels: in linear light, edges clamped, out to five sigmas. */
export function exactBlur({ width, height, data }, sigma) {
  const channels = [0, 1, 2].map((channel) => data.filter((_, index) => index % 4 === channel));
  const blurred = channels.map((grey) => blurGrey({ width, height, data: grey }, sigma).data);
  return Picture.paint(width, height, (x, y) => blurred.map((grey) => grey[y * width + x]));
}
