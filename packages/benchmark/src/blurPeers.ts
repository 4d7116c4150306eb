import { CopyPass, GaussianBlurPass, KawaseBlurPass, KernelSize, MipmapBlurPass, type Pass } from "postprocessing";
import type { WebGLRenderer, WebGLRenderTarget } from "three";
import { ThreeBlurPass } from "./ThreeBlurPass.js";

/** One setting of another library's blur, with one number left free to match a sigma. */
export interface BlurPeer {
  name: string;
  /** The span in which that number's best value lies. */
  span(sigma: number): [low: number, high: number];
  create(): { passes: Pass[]; set(value: number): void };
}

const RESOLUTIONS = [1, 1 / 2, 1 / 4, 1 / 8];

const atSize = (scale: number): string => (scale < 1 ? `, 1/${1 / scale} size` : "");

/** Around the scale that turns a kernel of `unitSigma` into `sigma`. Shrinking blurs too, so it leans low. */
const spanAround =
  (unitSigma: number): BlurPeer["span"] =>
  (sigma) => [(0.5 * sigma) / unitSigma, (1.15 * sigma) / unitSigma];

/** postprocessing's offsets for each kernel size. */
const KAWASE_KERNELS = {
  VERY_SMALL: [0, 0],
  SMALL: [0, 1, 1],
  MEDIUM: [0, 1, 1, 2],
  LARGE: [0, 1, 2, 2, 3],
  VERY_LARGE: [0, 1, 2, 3, 4, 4, 5],
  HUGE: [0, 1, 2, 3, 4, 5, 7, 8, 9, 10],
};

function kawase(size: keyof typeof KAWASE_KERNELS, resolutionScale: number): BlurPeer {
  return {
    name: `KawaseBlurPass ${size}${atSize(resolutionScale)}`,
    span: spanAround(Math.hypot(...KAWASE_KERNELS[size].map((offset) => offset + 0.5))),
    create() {
      const pass = new KawaseBlurPass({ kernelSize: KernelSize[size], resolutionScale });
      return { passes: [pass], set: (scale) => Object.assign(pass, { scale }) };
    },
  };
}

function gaussian(kernelSize: number, iterations: number, resolutionScale: number): BlurPeer {
  return {
    name: `GaussianBlurPass ${kernelSize}${iterations > 1 ? ` x${iterations}` : ""}${atSize(resolutionScale)}`,
    // Its kernel is a binomial of four more terms, with the ends cut off.
    span: (sigma) => spanAround(Math.sqrt((kernelSize + 3) * iterations) / 2)(sigma * 1.1),
    create() {
      const pass = new GaussianBlurPass({ kernelSize, iterations, resolutionScale });
      const { blurMaterial } = pass as unknown as { blurMaterial: object };
      return { passes: [pass], set: (scale) => Object.assign(blurMaterial, { scale }) };
    },
  };
}

function three(iterations: number, resolutionScale: number): BlurPeer {
  return {
    name: `three's blur shaders x${iterations}${atSize(resolutionScale)}`,
    // The standard deviation of its nine weights.
    span: spanAround(2.14 * Math.sqrt(iterations)),
    create() {
      const pass = new ThreeBlurPass(iterations, resolutionScale);
      return { passes: [pass], set: (spacing) => Object.assign(pass, { spacing }) };
    },
  };
}

/** Shows the texture that a `MipmapBlurPass` keeps to itself. */
class ShowMipmapBlur extends CopyPass {
  constructor(readonly blur: MipmapBlurPass) {
    super(undefined, false);
  }

  override render(renderer: WebGLRenderer): void {
    super.render(renderer, { texture: this.blur.texture } as WebGLRenderTarget, null);
  }
}

function mipmap(levels: number): BlurPeer {
  return {
    name: `MipmapBlurPass, ${levels} levels`,
    span: () => [0, 1],
    create() {
      const pass = Object.assign(new MipmapBlurPass(), { levels });
      return { passes: [pass, new ShowMipmapBlur(pass)], set: (radius) => Object.assign(pass, { radius }) };
    },
  };
}

export const blurPeers = (): BlurPeer[] => [
  ...RESOLUTIONS.flatMap((scale) => [
    ...Object.keys(KAWASE_KERNELS).map((size) => kawase(size as keyof typeof KAWASE_KERNELS, scale)),
    ...[7, 11, 19, 35, 63].flatMap((size) => [1, 2].map((iterations) => gaussian(size, iterations, scale))),
    ...[1, 2, 3].map((iterations) => three(iterations, scale)),
  ]),
  ...[2, 3, 4, 5, 6, 7, 8].map(mipmap),
];
