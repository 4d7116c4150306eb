import { EventDispatcher, Vector2 } from "three";

/** Their places in the standard layout. Start is left to `fx.pause`. */
const BUTTONS = { A: 0, B: 1, X: 2, Y: 3, LB: 4, RB: 5, RT: 7, up: 12, down: 13, left: 14, right: 15 };

export type PadButton = keyof typeof BUTTONS;

const DEAD_ZONE = 0.2;

/** A page that embeds the game may forbid gamepads, and then asking for them throws. */
function findGamepad(): Gamepad | null | undefined {
  try {
    return navigator.getGamepads().find((gamepad) => gamepad?.mapping === "standard");
  } catch {
    return null;
  }
}

/** The first gamepad. Browsers have no events for its buttons, so `poll` makes them. */
export class Pad extends EventDispatcher<{ press: { button: PadButton } }> {
  /** East and south. */
  readonly stick = new Vector2();
  readonly #held = new Set<PadButton>();

  isHeld(button: PadButton): boolean {
    return this.#held.has(button);
  }

  poll(): void {
    const gamepad = findGamepad();
    this.stick.fromArray(gamepad?.axes ?? [0, 0]);
    if (this.stick.length() < DEAD_ZONE) this.stick.set(0, 0);
    for (const button of Object.keys(BUTTONS) as PadButton[]) {
      if (!gamepad?.buttons[BUTTONS[button]].pressed) this.#held.delete(button);
      else if (!this.#held.has(button)) {
        this.#held.add(button);
        this.dispatchEvent({ type: "press", button });
      }
    }
  }
}
