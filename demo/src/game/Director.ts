import { MathUtils, type PerspectiveCamera } from "three";
import type { ScreenFx } from "three-screenfx";
import type { Hero } from "./Hero";
import type { Level } from "./Level";

/** What a director needs of the game. */
interface Game {
  readonly fx: ScreenFx;
  readonly camera: PerspectiveCamera;
  readonly hero: Hero;
  readonly here: Level;
  readonly beyond: Level;
  readonly inDark: boolean;
  enter(level: Level): void;
  respawnIn(level: Level): void;
  reset(): void;
}

type Scene = "portal" | "travel" | "death" | "beacon" | "restart";

const NIGHT = "#05040f";
const DAYBREAK = "#fff3df";

const AT_ONCE = { duration: 0 };

const smooth = (t: number): number => MathUtils.smoothstep(t, 0, 1);

/** Plays the scenes that change the hero's place, one at a time, and holds the spotlight between them. */
export class Director {
  /** The scene that is under way. */
  scene: Scene | null = null;
  /** Cuts that scene short. A command that is given an aborted signal does nothing, so the rest of it is skipped. */
  #cut = new AbortController();
  #spotlit = false;

  constructor(readonly game: Game) {
    const { iris, wipe } = game.fx;
    iris.effect.color = wipe.effect.color = NIGHT;
    iris.effect.softness = 0.03;
    iris.duration = 1;
    iris.hold = 0.3;
    wipe.effect.pattern = "diamonds";
    wipe.effect.softness = 0.004;
  }

  /** The portal grows until the world beyond fills the view, so the swap that follows cannot be seen. */
  stepThrough(): Promise<void> {
    const { game } = this;
    const { portal } = game.fx;
    return this.#play("portal", async (signal) => {
      this.#setSpotlight(false);
      if (portal.effect.radius === 0) portal.effect.center = [0.5, 0.5];
      if ((await portal.expand({ signal })) !== "finished") return;
      game.enter(game.beyond);
      portal.close(AT_ONCE);
    });
  }

  /** The usual change of level, behind a wipe. It opens reversed, so that it passes on and does not draw back. */
  travel(): Promise<void> {
    const { wipe } = this.game.fx;
    return this.#play("travel", async (signal) => {
      if ((await wipe.close({ signal })) !== "finished") return;
      this.#arrive();
      await wipe.open({ reversed: true, signal });
    });
  }

  /** The last blow blinks the world to its negative. Then time slows, colour drains, and the iris closes on the hero. */
  die(): Promise<void> {
    const { game } = this;
    const { invert, time, grade, iris } = game.fx;
    return this.#play("death", async (signal) => {
      invert.play({ signal });
      time.slow(0.25, { duration: 1.5, signal });
      await grade.to({ saturation: 0, brightness: 0.85 }, { duration: 1, signal });
      const load = (): void => {
        game.respawnIn(game.here);
        grade.clear(AT_ONCE);
        this.#spotlit = false;
      };
      await iris.transition(load, { closeOn: game.hero.position, signal });
    });
  }

  /** A cutscene: the beacon flares between black bars, and its light carries the hero to the other world. */
  lightBeacon(): Promise<void> {
    const { game } = this;
    const { letterbox, flash, grade, fade } = game.fx;
    return this.#play("beacon", async (signal) => {
      this.#setSpotlight(false);
      // Relative to the view, since a window that is already wider than a film would get no bars.
      await letterbox.close({ aspect: game.camera.aspect * 1.3, duration: 1, signal });
      if (signal.aborted) return;
      game.here.lit = true;
      flash.play({ color: DAYBREAK, duration: 0.4 });
      await grade.to({ saturation: 1.15, brightness: 1.1 }, { duration: 1.6, signal });
      await fade.transition(() => this.#arrive(), { color: DAYBREAK, duration: 0.9, easing: smooth, signal });
    });
  }

  /** Cuts any other scene short. Whatever that left on the picture is frozen, and dissolves into a fresh game. */
  restart(): Promise<void> {
    const { game } = this;
    const { crossFade, wipe, fade } = game.fx;
    this.#cut.abort();
    this.scene = null;
    return this.#play("restart", async (signal) => {
      if ((await crossFade.close({ signal })) !== "finished") return;
      game.reset();
      this.#clearView();
      wipe.open(AT_ONCE);
      fade.open(AT_ONCE);
      await crossFade.open({ signal });
    });
  }

  /** In the dark the iris is a spotlight on the hero. It would hide a portal, so it makes way for one. */
  aimSpotlight(): void {
    const { inDark, fx } = this.game;
    if (!this.scene) this.#setSpotlight(inDark && !fx.portal.effect.active);
  }

  #setSpotlight(on: boolean): void {
    if (on === this.#spotlit) return;
    this.#spotlit = on;
    const { fx, hero } = this.game;
    if (on) fx.iris.follow(hero.position, { worldRadius: 2.7 });
    else fx.iris.open({ duration: 0.5 });
  }

  #arrive(): void {
    this.game.respawnIn(this.game.beyond);
    this.#clearView();
  }

  /** Takes away what belongs to the place that the hero has left. Call it under a cover. */
  #clearView(): void {
    const { iris, letterbox, portal, grade, hurt } = this.game.fx;
    this.#spotlit = false;
    iris.open(AT_ONCE);
    letterbox.open(AT_ONCE);
    portal.close(AT_ONCE);
    grade.clear(AT_ONCE);
    hurt.level = 0;
  }

  async #play(scene: Scene, script: (signal: AbortSignal) => Promise<unknown>): Promise<void> {
    if (this.scene) return;
    this.scene = scene;
    this.#cut = new AbortController();
    const { signal } = this.#cut;
    await script(signal);
    if (!signal.aborted) this.scene = null;
  }
}
