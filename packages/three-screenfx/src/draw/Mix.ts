import { type Camera, Vector2 } from "three";
import type { ColorSpaces } from "../core/colorSpaces.js";
import type { Frame } from "../core/Frame.js";
import { Region } from "../core/Region.js";
import type { StageEffect } from "../core/StageEffect.js";
import type { Program, Programs } from "./Programs.js";
import { plan } from "./plan.js";

/** All of a stage's state that the choice of programs depends on. */
const OFF = 0;
const ON = 1;
const BLENDED = 2;
/** A cover that only other covers follow. */
const COVER = 3;

/** Past this many tenths of the picture, a cover costs less as part of the draw before it than blended by itself. */
const NEARLY_WHOLE = 9;

/** The stages that are on in one frame: where they reach, and the programs that draw them. */
export class Mix {
  /** What `draws` must cover. */
  readonly region = new Region();
  /** Where the scene's depth is read, between which distances, and through which camera. */
  readonly depthRegion = new Region();
  readonly depthRange = new Vector2();
  depthCamera: Camera | null = null;
  /** After `choose`: the draws in order, the covers to blend over them, and the program that copies. */
  draws: Program[] = [];
  covers: Program[] = [];
  copy!: Program;
  #stages: readonly StageEffect[] = [];
  readonly #states: number[] = [];
  /** What the programs were chosen for. Null means that they must be chosen again. */
  #spaces: ColorSpaces | null = null;
  #blendsCovers = false;

  constructor(readonly programs: Programs) {}

  /** Finds the stages that are on and in view, and their regions. */
  measure(frame: Frame, stages: readonly StageEffect[]): void {
    if (stages !== this.#stages) this.forget();
    this.#stages = stages;
    this.region.reset(frame.pictureSize);
    this.depthRegion.reset(frame.pictureSize);
    this.depthRange.set(Infinity, -Infinity);
    for (let index = stages.length - 1; index >= 0; index--) {
      const state = this.#measureStage(frame, stages[index]);
      if (state !== this.#states[index]) this.forget();
      this.#states[index] = state;
    }
  }

  /** Plans again only when the mix has changed, since planning makes garbage. */
  choose({ renderer, spaces }: Frame, mayBlendCovers: boolean): void {
    const { programs, region } = this;
    const blendsCovers = mayBlendCovers && !region.exceeds(NEARLY_WHOLE);
    for (let index = 0; !blendsCovers && index < this.#stages.length; index++) {
      if (this.#states[index] === COVER) region.include(this.#stages[index].region);
    }
    if (spaces === this.#spaces && blendsCovers === this.#blendsCovers && !programs.isCompiling) return;
    // If a stage's shader is refused, the next frame must try again and not draw the last mix.
    this.forget();
    const covers = this.#stages.filter((_, index) => blendsCovers && this.#states[index] === COVER);
    const others = this.#stages.filter((stage, index) => this.#states[index] !== OFF && !covers.includes(stage));
    this.draws = programs.choose(renderer, plan(others), spaces);
    this.covers = covers.map((stage) => programs.cover(stage, spaces));
    this.copy = programs.get([], spaces);
    [this.#spaces, this.#blendsCovers] = [spaces, blendsCovers];
  }

  /** Has the next frame choose its programs afresh. */
  forget(): void {
    this.#spaces = null;
  }

  /** Stages are measured from the last to the first. */
  #measureStage(frame: Frame, stage: StageEffect): number {
    if (!stage.isDrawn) return OFF;
    stage.measure(frame);
    if (stage.region.isEmpty) return OFF;
    if (stage.isCover && !stage.isBlended && this.region.isEmpty) return COVER;
    this.region.include(stage.region);
    if (stage.needsDepthNow && stage.view.camera) {
      const { depthRange } = this;
      this.depthRegion.include(stage.region);
      this.depthCamera = stage.view.camera;
      depthRange.set(Math.min(depthRange.x, stage.depthRange.x), Math.max(depthRange.y, stage.depthRange.y));
    }
    return stage.isBlended ? BLENDED : ON;
  }
}
