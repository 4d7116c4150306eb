import { EffectComposer, RenderPass } from "postprocessing";
import { Color, PerspectiveCamera, Scene, WebGLRenderer } from "three";
import { InvertEffect, ScreenFx } from "three-screenfx";

const renderer = new WebGLRenderer();
document.body.append(renderer.domElement);
const scene = new Scene();
scene.background = new Color("red");
const camera = new PerspectiveCamera();
const composer = new EffectComposer(renderer);
composer.addPass(new RenderPass(scene, camera));

const fx = new ScreenFx(camera).addTo(composer);
fx.iris.effect.softness = 0;
fx.invert.effect.amount = 1;
fx.iris.effect.color = "blue";
const outcome: "finished" | "interrupted" = await fx.iris.follow(scene.clone().translateZ(-5), { duration: 0 });
composer.render();
document.title = outcome;

// @ts-expect-error: this compiles only if the types were lost.
export const wrong = () => new InvertEffect({ amount: "1" });
