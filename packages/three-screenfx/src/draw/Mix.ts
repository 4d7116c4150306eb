import { type Camera, type Object3D, Vector2 } from "three";
import type { ColorSpaces } from "../core/colorSpaces.js";
import type { Frame } from "../core/Frame.js";
import type { Target } from "../core/Placement.js";
import { Region } from "../core/Region.js";
import type { StageEffect } from "../core/StageEffect.js";
import type { Program, Programs } from "./Programs.js";
import { plan } from "./plan.js";

/** Past this share of the picture, drawing all of it costs less than drawing a part and copying that. */
export const SMALL = 0.4;

/** Past this share, a cover costs less as part of the draw before it than blended by itself. */
const NEARLY_WHOLE = 0.9;

/** A stage's part in a frame. */
const OFF = 0;
const LOCAL = 1;
const MAIN = 2;
const COVER = 3;
const PART = 3;
/** Bits that go with one of the above. */
const BLENDED = 4;
const READS_FRAME = 8;

/** All that the choice of a stage's programs depends on. */
interface Role {
  part: number;
  variant: string | undefined;
  patchVariant: string | undefined;
}

/** The stages that are on in one frame: where they reach, and the programs that draw them. */
export class Mix {
  /** Over a canvas, small effects that come first are each drawn alone, so that no other pixel runs their code. */
  locals: Program[][] = [];
  /** The draws of the rest, and where they reach. */
  draws: Program[] = [];
  readonly region = new Region();
  /** Over a canvas, covers that come last are blended in. */
  covers: Program[] = [];
  /** The programs for the patches of those stages that have one. */
  readonly patches = new Map<StageEffect, Program>();
  copy!: Program;
  /** Between which distances the scene's depth is read, and through which camera. */
  readonly depthRange = new Vector2();
  depthCamera: Camera | null = null;
  /** The scene that holds a target of those stages, if any. */
  depthScene: Object3D | null = null;
  #stages: readonly StageEffect[] = [];
  readonly #isOn: boolean[] = [];
  /** What the programs were chosen for. Null spaces mean that they must be chosen again. */
  readonly #roles: Role[] = [];
  #spaces: ColorSpaces | null = null;

  constructor(readonly programs: Programs) {}

  /** Finds the stages that are on and in view, and their regions. */
  measure(frame: Frame, stages: readonly StageEffect[]): void {
    const { depthRegion } = frame;
    const { depthRange } = this;
    frame.lastDepthReader = this.depthScene = null;
    if (stages !== this.#stages) this.forget();
    this.#stages = stages;
    depthRegion.reset(frame.pictureSize);
    depthRange.set(Infinity, -Infinity);
    for (let index = 0; index < stages.length; index++) {
      const stage = stages[index];
      const { isDrawn } = stage;
      if (isDrawn) stage.measure(frame);
      // A patch reads the picture, which is copied only within the region.
      if (isDrawn && stage.variantPatch) stage.region.include(stage.variantPatch.region);
      this.#isOn[index] = isDrawn && !stage.region.isEmpty;
      if (!this.#isOn[index] || !stage.needsDepthNow || !stage.view.camera) continue;
      depthRegion.include(stage.region);
      frame.lastDepthReader = stage;
      this.depthScene ??= rootOf(stage.depthTarget);
      this.depthCamera = stage.view.camera;
      depthRange.set(Math.min(depthRange.x, stage.depthRange.x), Math.max(depthRange.y, stage.depthRange.y));
    }
  }

  /** Plans again only when the mix has changed, since planning makes garbage. */
  choose(frame: Frame, isOverCanvas: boolean): void {
    this.region.reset(frame.pictureSize);
    this.#assignParts(isOverCanvas);
    if (frame.spaces !== this.#spaces || this.programs.isCompiling) this.#plan(frame);
  }

  #plan({ renderer, spaces }: Frame): void {
    const { programs } = this;
    // If a stage's shader is refused, the next frame must try again and not draw the last mix.
    this.forget();
    const stagesOf = (part: number) => this.#stages.filter((_, index) => (this.#roles[index].part & PART) === part);
    programs.isCompiling = false;
    this.locals = stagesOf(LOCAL).map((stage) => programs.choose(renderer, [[stage]], spaces));
    this.draws = programs.choose(renderer, plan(stagesOf(MAIN)), spaces);
    this.covers = stagesOf(COVER).map((stage) => programs.cover(stage, spaces));
    this.patches.clear();
    for (const stage of [LOCAL, MAIN, COVER].flatMap(stagesOf)) {
      programs.compileVariants(renderer, stage, spaces);
      if (stage.variantPatch) this.patches.set(stage, programs.get([stage], spaces, [stage.variantPatch.variant]));
    }
    this.copy = programs.get([], spaces);
    this.#spaces = spaces;
  }

  /** Has the next frame choose its programs afresh. */
  forget(): void {
    this.#spaces = null;
  }

  #assignParts(isOverCanvas: boolean): void {
    const stages = this.#stages;
    const isOn = this.#isOn;
    let coversFrom = stages.length;
    while (isOverCanvas && coversFrom > 0 && (!isOn[coversFrom - 1] || isPlainCover(stages[coversFrom - 1])))
      coversFrom--;
    let mainFrom = 0;
    while (isOverCanvas && mainFrom < coversFrom && !(isOn[mainFrom] && stages[mainFrom].region.exceeds(SMALL)))
      mainFrom++;

    for (let index = 0; index < stages.length; index++) {
      const isCover = index >= coversFrom && !this.region.exceeds(NEARLY_WHOLE);
      const part = !isOn[index] ? OFF : isCover ? COVER : index < mainFrom ? LOCAL : MAIN;
      if (part === MAIN) this.region.include(stages[index].region);
      this.#assign(index, part);
    }
  }

  /** Notes a stage's role, and has the programs chosen afresh if that has changed. */
  #assign(index: number, plainPart: number): void {
    const stage = plainPart === OFF ? undefined : this.#stages[index];
    const part = plainPart | (stage?.isBlended ? BLENDED : 0) | (stage?.readsFrameNow ? READS_FRAME : 0);
    const variant = stage?.chooseVariant?.();
    const patchVariant = stage?.variantPatch?.variant;
    const last = this.#roles[index];
    if (part === last?.part && variant === last.variant && patchVariant === last.patchVariant) return;
    this.#roles[index] = { part, variant, patchVariant };
    this.forget();
  }
}

function rootOf(target: Target | null): Object3D | null {
  let object = target && "isObject3D" in target ? target : null;
  while (object?.parent) object = object.parent;
  return object;
}

const isPlainCover = (stage: StageEffect): boolean => stage.isCover && !stage.isBlended && !stage.readsFrameNow;
