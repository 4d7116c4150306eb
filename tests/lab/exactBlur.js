import { Picture, toByte, toLinear } from "./Picture.js";

/** Blurs each row of RGBA floats, and returns them transposed. */
function blurRows(values, width, height, weights) {
  const reach = (weights.length - 1) / 2;
  const result = new Float32Array(values.length);
  const line = new Float32Array(width + 2 * reach);
  for (let y = 0; y < height; y++) {
    for (let channel = 0; channel < 3; channel++) {
      for (let x = 0; x < line.length; x++) {
        line[x] = values[(y * width + Math.min(Math.max(x - reach, 0), width - 1)) * 4 + channel];
      }
      for (let x = 0; x < width; x++) {
        let sum = 0;
        for (let tap = 0; tap < weights.length; tap++) sum += line[x + tap] * weights[tap];
        result[(x * height + y) * 4 + channel] = sum;
      }
    }
  }
  return result;
}

/** An opaque picture under a Gaussian of `sigma` pixels: in linear light, edges clamped, out to five sigmas. */
export function exactBlur({ width, height, data }, sigma) {
  const reach = Math.ceil(5 * sigma);
  const bell = Float64Array.from({ length: 2 * reach + 1 }, (_, i) => Math.exp(-((i - reach) ** 2) / (2 * sigma ** 2)));
  const total = bell.reduce((sum, weight) => sum + weight);
  const weights = bell.map((weight) => weight / total);
  const table = Array.from({ length: 256 }, (_, byte) => toLinear(byte));
  const linear = new Float32Array(data).map((byte) => table[byte]);
  const blurred = blurRows(blurRows(linear, width, height, weights), height, width, weights);
  return new Picture(width, height, new Uint8Array(blurred.map((light, i) => (i % 4 < 3 ? toByte(light) + 0.5 : 255))));
}
