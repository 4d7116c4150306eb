/** Start, in the standard gamepad layout. */
const START_BUTTON = 9;

const holdsStart = (pad: Gamepad | null): boolean => pad?.buttons[START_BUTTON]?.pressed === true;

/** Calls back on Escape and on a gamepad's Start. */
export class PauseInput {
  readonly #listeners = new AbortController();
  #hasGamepad = Boolean(navigator.getGamepads?.().some(Boolean));
  #wasHeld = this.#isHeld();

  constructor(
    page: EventTarget,
    readonly onPress: () => void,
  ) {
    const { signal } = this.#listeners;
    const onKey = (event: Event): void => {
      const { key, repeat, isComposing, defaultPrevented } = event as KeyboardEvent;
      if (key === "Escape" && !repeat && !isComposing && !defaultPrevented) onPress();
    };
    const onGamepad = (): void => {
      this.#hasGamepad = true;
    };
    page.addEventListener("keydown", onKey, { signal });
    page.addEventListener("gamepadconnected", onGamepad, { signal });
  }

  /** Gamepads have no events for buttons. Asking makes garbage, so that waits until one has been seen. */
  poll(): void {
    const held = this.#isHeld();
    const pressed = held && !this.#wasHeld;
    this.#wasHeld = held;
    if (pressed) this.onPress();
  }

  dispose(): void {
    this.#listeners.abort();
  }

  #isHeld(): boolean {
    return this.#hasGamepad && navigator.getGamepads().some(holdsStart);
  }
}
