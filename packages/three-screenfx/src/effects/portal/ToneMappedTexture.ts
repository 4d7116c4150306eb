import { BlendFunction, Effect } from "postprocessing";
import type { Texture, Uniform, Vector4 } from "three";
import type { Frame } from "../../core/Frame.js";
import type { View } from "../../core/View.js";
import { CoverSlot } from "./CoverSlot.js";
import { GradingPasses } from "./GradingPasses.js";
import mainImage from "./sourceImage.glsl?raw";

function findToneMapping(upstream: Frame["upstream"]): Effect | null {
  for (let pass = 0; pass < upstream.length; pass++) {
    for (let index = 0; index < upstream[pass].length; index++) {
      if (upstream[pass][index].name === "ToneMappingEffect") return upstream[pass][index];
    }
  }
  return null;
}

/** Draws an HDR texture through the tone mapping that the main scene had, but only inside a box. */
export class ToneMappedTexture {
  readonly #cover = new CoverSlot();
  readonly #grading = new GradingPasses();
  /** One pass of two effects: the first draws the texture, and the second is the scene's tone mapping. */
  readonly #groups = [
    [
      new Effect("PortalSource", mainImage, {
        blendFunction: BlendFunction.SRC,
        uniforms: new Map(Object.entries(this.#cover.uniforms) as [string, Uniform][]),
      }),
    ],
  ];

  /** Returns the texture itself if the scene has not been tone mapped yet, or the texture has no picture. */
  draw(frame: Frame, texture: Texture, view: View, box: Vector4): Texture {
    const toneMapping = findToneMapping(frame.upstream);
    if (!toneMapping || !this.#cover.bind(texture, frame, view)) return texture;
    this.#groups[0][1] = toneMapping;
    this.#grading.match(this.#groups, frame, view.camera ?? undefined);
    return this.#grading.apply(frame.renderer, frame.buffer, box).texture;
  }

  dispose(): void {
    this.#cover.release();
    this.#grading.dispose();
  }
}
