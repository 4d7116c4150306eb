/** What the plan needs to know of a stage that is on. */
export interface PlannedStage {
  readonly readsFrameNow: boolean;
  readonly chunk: { readonly samplers: number; readonly previousCalls: number };
  /** Whether its result is mixed with the picture before it, by an opacity or a blend function. */
  readonly isBlended: boolean;
  /** The part of it that is drawn a second time, if any. */
  readonly variantPatch?: object | null;
}

/** The texture units that WebGL 2 gives a fragment shader on every device. */
const MAX_SAMPLERS = 16;

/** What one more full-size draw costs, in runs of a typical stage. Each of those adds about a third of a copy. */
const DRAW_COST = 3;

/** Blending, and drawing a part again, each need the picture from just before the stage and that from just after. */
const drawsAlone = ({ isBlended, variantPatch }: PlannedStage): boolean => isBlended || Boolean(variantPatch);

/**
 * Groups stages into draws, in order. Each draw reads the one before, and the first reads the frame. Stages share a
 * draw unless that would need too many samplers, or would cost more than another draw. With no stages there is one draw,
 * which copies.
 */
export function plan<Stage extends PlannedStage>(stages: readonly Stage[]): Stage[][] {
  const draws: Stage[][] = [[]];
  // The present draw's samplers, and the stage runs and texture reads of one pixel. Its input counts one in each.
  let samplers = 1;
  let work = 1;
  for (const stage of stages) {
    const { readsFrameNow, chunk } = stage;
    const draw = draws[draws.length - 1];
    // Each call of `previous` runs all of the draw so far again, where a new draw would read one texel.
    const repeatedWork = (chunk.previousCalls - 1) * (work - 1);
    const fits = samplers + chunk.samplers <= MAX_SAMPLERS && repeatedWork <= DRAW_COST + 1;
    if (draw.length > 0 && (readsFrameNow || drawsAlone(stage) || drawsAlone(draw[0]) || !fits)) {
      draws.push([]);
      samplers = work = 1;
    }
    draws[draws.length - 1].push(stage);
    samplers += chunk.samplers;
    work = 1 + chunk.previousCalls * work;
  }
  return draws;
}
