// Everything that a test's function in the page is given.
export * as PP from "postprocessing";
export * as THREE from "three";
export { EffectComposer as ThreeComposer } from "three/addons/postprocessing/EffectComposer.js";
export { OutputPass } from "three/addons/postprocessing/OutputPass.js";
export { RenderPass as ThreeRenderPass } from "three/addons/postprocessing/RenderPass.js";
export * as FX from "three-screenfx";
export * from "./exactBlur.js";
export * from "./formulas.js";
export * from "./Picture.js";
export * as pictures from "./pictures.js";
export * from "./rig.js";
