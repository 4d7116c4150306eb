import { freezeOtherWorld } from "../stage/holdCrossFade";
import type { Stage } from "../stage/Stage";
import type { Entry } from "./entries";

/** In CSS pixels. */
const [WIDTH, HEIGHT] = [288, 162];

/** Seconds each way: slower than a game would have it, so that it can be studied. */
const DURATION = 1.2;

export interface Tile {
  entry: Entry;
  canvas: HTMLCanvasElement;
}

/** Draws every tile with one stage, since a browser allows a page only a few WebGL contexts. */
export class Projector {
  /** Tiles that are in view and lack their still picture. Each costs a shader, so a frame draws one. */
  readonly waiting = new Set<Tile>();
  #playing: Tile | null = null;

  constructor(readonly stage: Stage) {
    stage.resize(WIDTH, HEIGHT, Math.min(devicePixelRatio, 2));
    stage.animate = false;
    stage.run((delta) => this.#frame(delta));
  }

  /** Plays a tile's transition in its own canvas, in place of any that is playing. */
  async play(tile: Tile): Promise<void> {
    const { stage } = this;
    const { controller, look } = tile.entry;
    this.#stop();
    // A copy, so that a second press of the same tile can be told from the first.
    const playing = { ...tile };
    this.#playing = playing;
    Object.assign(controller.effect, look);
    stage.scene = stage.worlds.garden;
    try {
      await controller.transition(() => stage.nextWorld(), { duration: DURATION, hold: 0 });
    } finally {
      if (this.#playing === playing) this.#stop();
    }
  }

  #stop(): void {
    if (!this.#playing) return;
    this.#playing.entry.controller.dispose();
    this.waiting.add(this.#playing);
    this.#playing = null;
  }

  #frame(delta: number): void {
    const [next] = this.waiting;
    if (this.#playing) {
      this.stage.redraw();
      this.stage.step(delta);
      this.#copyTo(this.#playing.canvas);
    } else if (next && !this.stage.renderer.getContext().isContextLost()) {
      this.waiting.delete(next);
      this.#drawPoster(next);
    }
  }

  #drawPoster({ entry, canvas }: Tile): void {
    const { stage } = this;
    const { effect } = entry.controller;
    const { progress } = effect;
    const isCrossFade = effect === stage.fx.crossFade.effect;
    Object.assign(effect, entry.look, { progress: entry.poster });
    stage.scene = isCrossFade ? stage.worlds.grove : stage.worlds.garden;
    if (isCrossFade) freezeOtherWorld(stage);
    stage.draw(stage.scene);
    this.#copyTo(canvas);
    effect.progress = progress;
    canvas.classList.add("drawn");
  }

  #copyTo(canvas: HTMLCanvasElement): void {
    const source = this.stage.canvas;
    Object.assign(canvas, { width: source.width, height: source.height }).getContext("2d")?.drawImage(source, 0, 0);
  }
}
