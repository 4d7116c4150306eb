import { ToneMappingEffect, ToneMappingMode } from "postprocessing";
import {
  ACESFilmicToneMapping,
  AgXToneMapping,
  CineonToneMapping,
  LinearToneMapping,
  NeutralToneMapping,
  ReinhardToneMapping,
  type ToneMapping,
  type WebGLRenderer,
} from "three";
import { type EffectsByPass, NO_EFFECTS } from "../core/Frame.js";

const latest = /* @__PURE__ */ new WeakMap<WebGLRenderer, { toneMapping: ToneMapping; effects: EffectsByPass }>();

/** The postprocessing effect that tone maps as a renderer, or its `OutputPass`, does. */
export function toneMappingLike(renderer: WebGLRenderer): EffectsByPass {
  const { toneMapping } = renderer;
  const last = latest.get(renderer);
  if (last?.toneMapping === toneMapping) return last.effects;
  const mode = new Map<ToneMapping, ToneMappingMode>([
    [LinearToneMapping, ToneMappingMode.LINEAR],
    [ReinhardToneMapping, ToneMappingMode.REINHARD],
    [CineonToneMapping, ToneMappingMode.CINEON],
    [ACESFilmicToneMapping, ToneMappingMode.ACES_FILMIC],
    [AgXToneMapping, ToneMappingMode.AGX],
    [NeutralToneMapping, ToneMappingMode.NEUTRAL],
  ]).get(toneMapping);
  const effects = mode === undefined ? NO_EFFECTS : [[new ToneMappingEffect({ mode })]];
  latest.set(renderer, { toneMapping, effects });
  return effects;
}
