// Everything that a test's function in the page is given.
export * as PP from "postprocessing";
export * as THREE from "three";
export * as ColorSpaces from "three/addons/math/ColorSpaces.js";
export { DisplayP3ColorSpace, DisplayP3ColorSpaceImpl } from "three/addons/math/ColorSpaces.js";
export { EffectComposer as ThreeComposer } from "three/addons/postprocessing/EffectComposer.js";
export {
  ClearMaskPass as ThreeClearMaskPass,
  MaskPass as ThreeMaskPass,
} from "three/addons/postprocessing/MaskPass.js";
export { OutputPass } from "three/addons/postprocessing/OutputPass.js";
export { RenderPass as ThreeRenderPass } from "three/addons/postprocessing/RenderPass.js";
export { ShaderPass as ThreeShaderPass } from "three/addons/postprocessing/ShaderPass.js";
export { CopyShader } from "three/addons/shaders/CopyShader.js";
// Gone from three 0.188, but alive in games. It imports nothing.
export { GammaCorrectionShader } from "three-0.170/addons/shaders/GammaCorrectionShader.js";
export * as FX from "three-screenfx";
export { countFlashes } from "../safety/countFlashes.js";
export { randomPlay } from "../safety/randomPlay.js";
export { createRecorder } from "../safety/record.js";
export { createSoak } from "../soak/createSoak.js";
export * from "../support/ways.js";
export { LOOKS } from "../visual/looks.js";
export { drawLooks } from "../visual/stage.js";
export * from "./compiler.js";
export * from "./discs.js";
export * from "./effects.js";
export * from "./everyEffect.js";
export * from "./exactBlur.js";
export * from "./formulas.js";
export * from "./game.js";
export * from "./MirrorEffect.js";
export * from "./mount.js";
export * from "./Picture.js";
export * as pictures from "./pictures.js";
export * from "./props.js";
export * from "./rig.js";
export * from "./slots.js";
export * from "./transitions.js";
export * from "./watchAreas.js";
