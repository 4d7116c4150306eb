import type { EffectComposer } from "three/addons/postprocessing/EffectComposer.js";
import type { Pass } from "three/addons/postprocessing/Pass.js";
import type { ColorSpaces } from "../draw/colorSpaces.js";
import { type Link, type LinkedPass, refuseBeforeScene } from "./Link.js";
import { type Encoder, isEncoder, ThreePass } from "./ThreePass.js";

/** `instanceof` would put three's addons into every bundle. */
const isRenderPass = (pass: Pass): boolean => "scene" in pass && "clearDepth" in pass;

/** Holds a pass's place in three's `EffectComposer`, at `index` or last. */
export class ThreeLink extends ThreePass implements Link {
  readonly takesPassOut = true;

  constructor(
    pass: LinkedPass,
    readonly composer: EffectComposer,
    index = composer.passes.length,
  ) {
    super(pass, composer.renderer);
    pass.initialize(composer.renderer, true, composer.readBuffer.texture.type);
    composer.insertPass(this, index);
  }

  /** Idle after `OutputPass`, it steps aside, and the composer lets the pass before it draw to the screen. */
  override get enabled(): boolean {
    return this.pass.enabled && (this.pass.compositor.active || !this.findEncoder());
  }
  override set enabled(value: boolean) {
    this.pass.enabled = value;
  }

  get endsOnCanvas(): boolean {
    return this.composer.renderToScreen;
  }

  get colorSpaces(): ColorSpaces {
    const isLast = this.composer.isLastEnabledPass(this.composer.passes.indexOf(this));
    return { ...this.spacesAfter(this.findEncoder(), this.endsOnCanvas && isLast) };
  }

  override render(...args: Parameters<ThreePass["render"]>): void {
    const { passes } = this.composer;
    const sceneIndex = passes.findIndex(isRenderPass);
    if (sceneIndex > passes.indexOf(this) && passes[sceneIndex].clear) refuseBeforeScene();
    super.render(...args);
  }

  drawFrame(): void {
    this.composer.render(0);
  }

  leave(): void {
    // A new array, since the caller may be looping over the passes to dispose them.
    this.composer.passes = this.composer.passes.filter((other) => other !== this);
  }

  protected findEncoder(): Encoder | null {
    const { passes } = this.composer;
    for (let index = 0; index < passes.length && passes[index] !== this; index++) {
      const { enabled, material } = passes[index] as Pass & { material?: { name: string } };
      if (enabled && isEncoder(material?.name)) return material.name as Encoder;
    }
    return null;
  }
}
