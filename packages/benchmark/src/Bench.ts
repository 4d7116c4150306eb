import { CopyPass, EffectComposer, type Pass, ShaderPass } from "postprocessing";
import {
  DataTexture,
  HalfFloatType,
  PerspectiveCamera,
  ShaderMaterial,
  SRGBColorSpace,
  UnsignedByteType,
  WebGLRenderer,
  type WebGLRendererParameters,
  type WebGLRenderTarget,
} from "three";
import { type Grey, paintPicture } from "./picture.js";

export interface Format {
  width: number;
  height: number;
  halfFloat?: boolean;
  samples?: number;
}

/** Something that draws frames. */
export interface Contender {
  /** Where it draws, if not on the bench's first renderer. */
  renderer?: WebGLRenderer;
  render(): void;
  dispose(): void;
}

/** How long to measure. */
export interface Effort {
  rounds: number;
  /** About how long each timed block of frames takes. */
  blockMs: number;
  signal?: AbortSignal | undefined;
}

const FULLSCREEN_VERTEX = "varying vec2 vUv; void main() { vUv = uv; gl_Position = vec4(position.xy, 1.0, 1.0); }";

export const describeSize = ({ width, height }: Format): string => `${width}x${height}`;

export function describeFormat(format: Format): string {
  const { halfFloat, samples } = format;
  return `${describeSize(format)}, ${halfFloat ? "half float" : "8-bit"}${samples ? `, ${samples}x multisampling` : ""}`;
}

export const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Renderers, with the means to set contenders up on them and to time them side by side. */
export class Bench {
  readonly #renderers = new Map<string, WebGLRenderer>();
  format: Format = { width: 0, height: 0 };
  readonly renderer = this.rendererWith({});
  readonly camera = new PerspectiveCamera(60, 16 / 9, 0.1, 100);
  readonly texture = new DataTexture();
  picture: Grey = paintPicture(0, 0);
  readonly #paint = new ShaderPass(
    new ShaderMaterial({
      uniforms: { map: { value: this.texture } },
      vertexShader: FULLSCREEN_VERTEX,
      fragmentShader: "uniform sampler2D map; varying vec2 vUv; void main() { gl_FragColor = texture2D(map, vUv); }",
      depthTest: false,
      depthWrite: false,
    }),
  );
  readonly #pixel = new Uint8Array(4);

  constructor(readonly effort: Effort) {
    this.texture.colorSpace = SRGBColorSpace;
  }

  /** The GPU's name, so that a software renderer cannot pass for one. */
  get rendererName(): string {
    const gl = this.renderer.getContext();
    return gl.getParameter(gl.getExtension("WEBGL_debug_renderer_info")?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER);
  }

  /** A renderer at the current size. There is one for each kind of canvas. */
  rendererWith(parameters: WebGLRendererParameters): WebGLRenderer {
    const key = JSON.stringify(parameters);
    if (!this.#renderers.has(key)) {
      const renderer = new WebGLRenderer({ powerPreference: "high-performance", ...parameters });
      renderer.setSize(this.format.width, this.format.height, false);
      this.#renderers.set(key, renderer);
    }
    return this.#renderers.get(key) as WebGLRenderer;
  }

  setFormat(format: Format): void {
    const { width, height } = format;
    this.format = format;
    this.camera.aspect = width / height;
    this.camera.updateProjectionMatrix();
    if (width === this.picture.width && height === this.picture.height) return;
    for (const renderer of this.#renderers.values()) renderer.setSize(width, height, false);
    this.picture = paintPicture(width, height);
    const texels = new Uint32Array(this.picture.data).map((grey) => 0xff000000 + grey * 0x010101);
    this.texture.dispose();
    this.texture.image = { width, height, data: new Uint8Array(texels.buffer) };
    this.texture.needsUpdate = true;
  }

  /** Puts the picture into a buffer. Timed frames start from there, so that they hold no scene's cost. */
  fill(buffer: WebGLRenderTarget): void {
    this.#paint.render(this.renderer, null, buffer);
  }

  /** A postprocessing composer in the current format, with the picture in its input. `setUp` may add further passes. */
  composer(passes: Pass[], setUp?: (composer: EffectComposer) => void): EffectComposer & Contender {
    const { halfFloat, samples = 0 } = this.format;
    const frameBufferType = halfFloat ? HalfFloatType : UnsignedByteType;
    const composer = new EffectComposer(this.renderer, { frameBufferType, multisampling: samples });
    for (const pass of passes) composer.addPass(pass);
    setUp?.(composer);
    this.fill(composer.inputBuffer);
    return composer;
  }

  /** PSNR, in dB, of what a contender draws against the part of the frame that `exact` covers. */
  error(contender: Contender, { width, height, data }: Grey): number {
    const gl = this.renderer.getContext();
    const pixels = new Uint8Array(width * height * 4);
    contender.render();
    gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
    let sum = 0;
    for (let index = 0; index < data.length; index++) sum += (pixels[index * 4] - data[index]) ** 2;
    return 10 * Math.log10((255 ** 2 * data.length) / Math.max(sum, 1));
  }

  /** Milliseconds a frame over one block. Reading a pixel waits for the GPU to finish. */
  timeBlock(contender: Omit<Contender, "dispose">, frames: number, flushes = true): number {
    const gl = (contender.renderer ?? this.renderer).getContext();
    const start = performance.now();
    for (let frame = 0; frame < frames; frame++) {
      contender.render();
      // A browser sends each frame off as it ends, so the GPU draws it while the next is prepared.
      if (flushes) gl.flush();
    }
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, this.#pixel);
    return (performance.now() - start) / frames;
  }

  /** The median times of a plain copy and of each contender, taken in turns. Disposes the contenders. */
  async race(...contenders: Contender[]): Promise<[copy: number, ...times: number[]]> {
    const all = [this.composer([new CopyPass()]), ...contenders];
    const { rounds, blockMs } = this.effort;
    try {
      await this.breathe();
      // A GPU that has sat idle runs up to four times slower for a while.
      for (const end = performance.now() + 15 * blockMs; performance.now() < end; ) {
        for (const contender of all) this.timeBlock(contender, 4);
      }
      const frames = all.map((contender) => {
        const rough = Math.ceil(blockMs / Math.max(this.timeBlock(contender, 2), 0.05));
        // The wait at the end of a block must be a small share of it, also where frames are slow.
        return Math.max(Math.ceil(blockMs / Math.max(this.timeBlock(contender, rough), 0.01)), blockMs);
      });
      const times = Array.from({ length: rounds }, () => all.map((each, index) => this.timeBlock(each, frames[index])));
      const [copy, ...rest] = all.map((_, index) => median(times.map((round) => round[index])));
      return [copy, ...rest];
    } finally {
      for (const contender of all) contender.dispose();
    }
  }

  /** Lets the page respond, and stops if the run was aborted. */
  async breathe(): Promise<void> {
    await new Promise((resolve) => setTimeout(resolve));
    this.effort.signal?.throwIfAborted();
    if (this.renderer.getContext().isContextLost()) throw new Error("The GPU's context was lost during the benchmark");
  }

  dispose(): void {
    for (const renderer of this.#renderers.values()) {
      renderer.dispose();
      renderer.forceContextLoss();
    }
  }
}
