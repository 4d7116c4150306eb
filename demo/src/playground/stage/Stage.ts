import { PerspectiveCamera, Scene, type Texture } from "three";
import { ScreenFx } from "three-screenfx";
import { createComposer, createRenderer } from "../../game/stage";
import { createGarden, createGrove } from "../../game/worlds";
import { BeforePass } from "./BeforePass";
import { Diorama, Stroll } from "./Diorama";
import { PicturePass } from "./PicturePass";

const LONGEST_STEP = 0.1;

/** The game's worlds, or a visitor's picture, under the pack. It draws only when something has changed. */
export class Stage {
  readonly stroll = new Stroll();
  readonly renderer = createRenderer();
  readonly canvas = this.renderer.domElement;
  readonly camera = new PerspectiveCamera(45, 1, 0.5, 150);
  readonly fx = new ScreenFx(this.camera);
  readonly hero = this.stroll.chest;
  readonly worlds = { garden: new Diorama(createGarden, this.stroll), grove: new Diorama(createGrove, this.stroll) };

  scene: Diorama | Texture = this.worlds.garden;
  /** The share of the width that shows the scene without the effects. */
  split = 0;
  hidesEffect = false;
  animate = !matchMedia("(prefers-reduced-motion: reduce)").matches;

  readonly #composer = createComposer(this.renderer, new Scene(), this.camera);
  readonly #picture = new PicturePass();
  readonly #before = new BeforePass();
  #drawn: { scene: unknown; covered: number } | null = null;

  constructor() {
    // After the tone mapping, since a visitor's picture has been graded already.
    this.#composer.addPass(this.#picture);
    this.#composer.addPass(this.#before);
    this.fx.addTo(this.#composer);
    this.camera.position.set(0, 3.7, 10.4);
    this.camera.lookAt(0, 1.55, 2.4);
    this.canvas.addEventListener("webglcontextrestored", () => {
      for (const world of Object.values(this.worlds)) world.restoreShadows();
    });
  }

  /** A world that is not the one on show. */
  get otherWorld(): Diorama {
    const { garden, grove } = this.worlds;
    return this.scene === garden ? grove : garden;
  }

  /** Stands in for loading a level. A visitor's picture stays. */
  nextWorld(): void {
    if (this.scene instanceof Diorama) this.scene = this.otherWorld;
  }

  resize(width: number, height: number, pixelRatio: number): void {
    this.renderer.setPixelRatio(pixelRatio);
    this.#composer.setSize(width, height, false);
    this.camera.aspect = width / height;
    this.camera.updateProjectionMatrix();
  }

  /** Asks for a frame, after a change that neither the stage nor the pack can see. */
  redraw(): void {
    this.#drawn = null;
  }

  /** Calls `onFrame` in each frame, with the real seconds since the last. */
  run(onFrame: (delta: number) => void): void {
    let before = performance.now();
    this.renderer.setAnimationLoop((now) => {
      onFrame(Math.max(now - before, 0) / 1000);
      before = now;
    });
  }

  /** Moves on by real seconds. */
  step(delta: number): void {
    const changed = this.fx.update(delta);
    const { scene } = this;
    const covered = this.hidesEffect ? 1 : this.split;
    const moving = this.animate && !this.fx.pause.paused;
    if (!changed && !moving && this.#drawn?.scene === scene && this.#drawn.covered === covered) return;
    this.draw(scene, moving ? Math.min(delta, LONGEST_STEP) * this.fx.timeScale : 0);
    this.#before.cover(this.renderer, covered);
    this.#drawn = { scene, covered };
  }

  /** Draws a scene under the effects, after some seconds of the game's time. The next `step` draws again. */
  draw(scene: Diorama | Texture, gameDelta = 0): void {
    this.redraw();
    const isWorld = scene instanceof Diorama;
    const [worldPass] = this.#composer.passes;
    worldPass.enabled = isWorld;
    if (isWorld) worldPass.mainScene = scene.scene;
    this.#picture.show(isWorld ? null : scene, this.camera.aspect);

    this.stroll.update(gameDelta);
    for (const world of Object.values(this.worlds)) world.update(gameDelta);
    this.#composer.render(gameDelta);
  }
}
