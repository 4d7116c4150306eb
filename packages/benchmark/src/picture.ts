/** A grey picture in 8-bit sRGB, the bottom row first. */
export interface Grey {
  width: number;
  height: number;
  data: Uint8Array;
}

/** An 8-bit sRGB number as linear light. */
export const toLinear = (byte: number): number =>
  byte <= 10.31 ? byte / 3294.6 : ((byte / 255 + 0.055) / 1.055) ** 2.4;

/** Linear light as an 8-bit sRGB number, not rounded. */
export const toByte = (light: number): number =>
  light <= 0.0031308 ? light * 3294.6 : 255 * (1.055 * light ** (1 / 2.4) - 0.055);

/** A number from 0 to 1 that depends only on the place. */
export function scatter(x: number, y: number): number {
  const value = Math.sin(x * 12.9898 + y * 78.233) * 43758.5453;
  return value - Math.floor(value);
}

/** Blocks, 1 px lines and bright specks. */
export function paintPicture(width: number, height: number): Grey {
  const data = new Uint8Array(width * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const bright = x % 97 === 48 || y % 83 === 41 || scatter(x, y) > 0.999;
      data[y * width + x] = bright ? 255 : 230 * scatter(Math.floor(x / 75), Math.floor(y / 59));
    }
  }
  return { width, height, data };
}

/** Blurs the first `count` values of each row, edges clamped, and returns them transposed. */
function blurRows(values: Float32Array, width: number, count: number, weights: Float64Array): Float32Array {
  const rows = values.length / width;
  const reach = (weights.length - 1) / 2;
  const line = new Float32Array(count + 2 * reach);
  const result = new Float32Array(count * rows);
  for (let y = 0; y < rows; y++) {
    for (let x = 0; x < line.length; x++) line[x] = values[y * width + Math.min(Math.max(x - reach, 0), width - 1)];
    for (let x = 0; x < count; x++) {
      let sum = 0;
      for (let tap = 0; tap < weights.length; tap++) sum += line[x + tap] * weights[tap];
      result[x * rows + y] = sum;
    }
  }
  return result;
}

/** The bottom left `width` by `height` of a picture under an exact Gaussian: in linear light, out to five sigmas. */
export function exactBlur(picture: Grey, sigma: number, width = picture.width, height = picture.height): Grey {
  const reach = Math.ceil(5 * sigma);
  const bell = Float64Array.from({ length: 2 * reach + 1 }, (_, i) => Math.exp(-((i - reach) ** 2) / (2 * sigma ** 2)));
  const total = bell.reduce((sum, weight) => sum + weight);
  const weights = bell.map((weight) => weight / total);
  const table = Array.from({ length: 256 }, (_, byte) => toLinear(byte));
  const rows = Math.min(height + reach, picture.height);
  const linear = new Float32Array(picture.data.subarray(0, rows * picture.width)).map((byte) => table[byte]);
  const blurred = blurRows(blurRows(linear, picture.width, width, weights), rows, height, weights);
  const bytes = blurred.map((light) => toByte(light) + 0.5);
  return { width, height, data: new Uint8Array(bytes) };
}
