import { toByte, toLinear } from "three-screenfx-benchmark/picture";

export { toByte, toLinear };

/** Gives `[r, g, b]` or `[r, g, b, a]` for a pixel, in 8-bit sRGB. */
export type Painter = (x: number, y: number, width: number, height: number) => number[];

const clamp = (value: number, max: number) => Math.min(Math.max(value, 0), max);

/** RGBA pixels in 8-bit sRGB, the bottom row first. */
export class Picture {
  constructor(
    readonly width: number,
    readonly height: number,
    readonly data: Uint8Array = new Uint8Array(width * height * 4),
  ) {}

  static paint(width: number, height: number, paint: Painter) {
    const picture = new Picture(width, height);
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        const [r, g, b, a = 255] = paint(x, y, width, height);
        picture.data.set(
          [r, g, b, a].map((value) => Math.round(clamp(value, 255))),
          (y * width + x) * 4,
        );
      }
    }
    return picture;
  }

  /** From `shade(u, v)` at each pixel's centre, which gives linear `[r, g, b]`. */
  static shade(width: number, height: number, shade: (u: number, v: number) => number[]) {
    return Picture.paint(width, height, (x, y) => shade((x + 0.5) / width, (y + 0.5) / height).map(toByte));
  }

  at(x: number, y: number) {
    const index = (clamp(Math.floor(y), this.height - 1) * this.width + clamp(Math.floor(x), this.width - 1)) * 4;
    return [...this.data.subarray(index, index + 4)];
  }

  atUv(u: number, v: number) {
    return this.at(u * this.width, v * this.height);
  }

  /** Linear `[r, g, b]` at a uv, filtered and clamped as a GPU does. */
  sample(u: number, v: number) {
    const [x, y] = [u * this.width - 0.5, v * this.height - 0.5];
    const [left, low] = [Math.floor(x), Math.floor(y)];
    const [right, up] = [x - left, y - low];
    const corners = [this.at(left, low), this.at(left + 1, low), this.at(left, low + 1), this.at(left + 1, low + 1)];
    const weights = [(1 - right) * (1 - up), right * (1 - up), (1 - right) * up, right * up];
    return [0, 1, 2].map((channel) =>
      corners.reduce((sum, pixel, i) => sum + toLinear(pixel[channel]) * weights[i], 0),
    );
  }

  /** The largest difference in any channel, alpha too, among the pixels that `where(x, y)` accepts. */
  maxDifference(other: Picture, where = (_x: number, _y: number) => true) {
    let largest = 0;
    for (let index = 0; index < this.data.length; index++) {
      const difference = Math.abs(this.data[index] - other.data[index]);
      if (difference > largest && where((index >> 2) % this.width, Math.floor((index >> 2) / this.width))) {
        largest = difference;
      }
    }
    return largest;
  }

  /** The share of pixels that differ by more than `tolerance` in some channel. */
  shareDiffering(other: Picture, tolerance: number) {
    const { count } = this.bounds((pixel, x, y) => other.at(x, y).some((v, i) => Math.abs(v - pixel[i]) > tolerance));
    return count / (this.width * this.height);
  }

  /** The same, where `other` may be a pixel off, or filtered: it is enough to lie within its 3 × 3 pixels' range. */
  shareOutside(other: Picture, tolerance: number) {
    const { count } = this.bounds((pixel, x, y) => {
      const around = [-1, 0, 1].flatMap((i) => [-1, 0, 1].map((j) => other.at(x + i, y + j)));
      const allExceed = (channel, sign) => around.every((near) => sign * (near[channel] - pixel[channel]) > tolerance);
      return pixel.some((_, channel) => allExceed(channel, 1) || allExceed(channel, -1));
    });
    return count / (this.width * this.height);
  }

  /** Peak signal-to-noise ratio of the colour channels, in dB. */
  psnr(other: Picture) {
    let sum = 0;
    for (let index = 0; index < this.data.length; index++) {
      if (index % 4 < 3) sum += (this.data[index] - other.data[index]) ** 2;
    }
    return 10 * Math.log10(255 ** 2 / Math.max(sum / (this.width * this.height * 3), 1e-6));
  }

  /** The box around the pixels that `accepts(pixel, x, y)`, its centre in pixels, and their count. */
  bounds(accepts: (pixel: number[], x: number, y: number) => unknown) {
    let [left, right, bottom, top, count] = [Infinity, -Infinity, Infinity, -Infinity, 0];
    for (let y = 0; y < this.height; y++) {
      for (let x = 0; x < this.width; x++) {
        if (!accepts(this.at(x, y), x, y)) continue;
        [left, right, bottom, top] = [
          Math.min(left, x),
          Math.max(right, x + 1),
          Math.min(bottom, y),
          Math.max(top, y + 1),
        ];
        count++;
      }
    }
    return { count, width: right - left, height: top - bottom, x: (left + right) / 2, y: (bottom + top) / 2 };
  }
}
