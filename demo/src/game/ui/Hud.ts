import type { Game } from "../Game";
import { HEARTS } from "../Hero";
import { find } from "./find";

function hintFor({ hero, shield, inDark, score, fx }: Game): string {
  if (hero.hearts === 0) return "The world inverts. The HUD does not.";
  if (fx.portal.effect.radius > 0) return "That world is live. Step through!";
  if (inDark) return "In the dark, the iris is your spotlight.";
  if (!shield.up) return "Your barrier is down. Mind the sentries.";
  if (score > 0) return "It is dark beyond the moon gate. Go and see.";
  return "Press and hold anywhere to open a portal.";
}

function setText(element: HTMLElement, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

/** Plain DOM above the canvas, so that no effect touches it. */
export class Hud {
  readonly #hearts = find("#hearts");
  readonly #energy = find<HTMLMeterElement>("#energy");
  readonly #score = find("#score");
  readonly #place = find("#place");
  readonly #hint = find("#hint");
  readonly #barrier = find("#barrier");
  readonly #portal = find("#portal");

  constructor(readonly game: Game) {}

  update(): void {
    const { hero, shield, score, here, fx } = this.game;
    this.#hearts.ariaLabel = `${hero.hearts} of ${HEARTS} hearts`;
    for (let heart = 0; heart < HEARTS; heart++) {
      this.#hearts.children[heart].classList.toggle("lost", heart >= hero.hearts);
    }
    this.#energy.value = shield.energy;
    this.#barrier.ariaPressed = String(shield.on);
    this.#portal.classList.toggle("ready", fx.portal.effect.radius > 0);
    setText(this.#score, String(score));
    setText(this.#place, here.world.name);
    setText(this.#hint, hintFor(this.game));
  }
}
