import { find } from "../../site/find";
import type { Game } from "../Game";
import { HEARTS } from "../Hero";

function hintFor({ shield, inDark, here, beyond, director, fx }: Game, knowsPortal: boolean): string {
  if (director.scene === "death") return "You fell. The world greys, but not the HUD.";
  if (director.scene === "beacon") return "The beacon wakes, and the dark lifts.";
  if (fx.portal.effect.radius > 0) return "That world is live. Step through!";
  if (inDark) return "In the dark, the iris is your spotlight.";
  if (!shield.up) return "Your barrier is down. Mind the sentries.";
  if (here.lit) return beyond.lit ? "Both beacons burn. Well done!" : "The other world has a beacon too.";
  if (knowsPortal || beyond.lit) return "A beacon waits beyond the moon gate.";
  return "Press and hold to open a portal.";
}

function setText(element: HTMLElement, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

/** Plain DOM above the canvas, so that no effect touches it. */
export class Hud {
  readonly #root = find("#hud");
  readonly #hearts = find("#hearts");
  readonly #energy = find<HTMLMeterElement>("#energy");
  readonly #score = find("#score");
  readonly #place = find("#place");
  readonly #hint = find("#hint");
  readonly #barrier = find("#barrier");
  readonly #portal = find("#portal");
  #knowsPortal = false;

  constructor(readonly game: Game) {}

  update(): void {
    const { hero, shield, score, here, director, fx } = this.game;
    this.#root.classList.toggle("cutscene", director.scene === "beacon");
    this.#hearts.ariaLabel = `${hero.hearts} of ${HEARTS} hearts`;
    for (let heart = 0; heart < HEARTS; heart++) {
      this.#hearts.children[heart].classList.toggle("lost", heart >= hero.hearts);
    }
    this.#energy.value = shield.energy;
    this.#barrier.ariaPressed = String(shield.on);
    this.#knowsPortal ||= fx.portal.effect.radius > 0;
    this.#portal.classList.toggle("ready", fx.portal.effect.radius > 0);
    setText(this.#score, String(score));
    setText(this.#place, here.world.name);
    setText(this.#hint, hintFor(this.game, this.#knowsPortal));
  }
}
