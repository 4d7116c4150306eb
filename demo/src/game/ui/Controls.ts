import { Vector2 } from "three";
import { find } from "../../site/find";
import type { Intent } from "../Game";
import type { Pad } from "./Pad";

const KEYS = {
  west: ["KeyA", "ArrowLeft"],
  east: ["KeyD", "ArrowRight"],
  north: ["KeyW", "ArrowUp"],
  south: ["KeyS", "ArrowDown"],
  fire: ["Space", "KeyF"],
};

/** Calls `onDrag` for as long as a pointer that went down on `pad` is held, and then with null. */
function followDrag(pad: HTMLElement, onDrag: (event: PointerEvent | null) => void): void {
  pad.addEventListener("pointerdown", (event) => {
    pad.setPointerCapture(event.pointerId);
    onDrag(event);
  });
  pad.addEventListener("pointermove", (event) => pad.hasPointerCapture(event.pointerId) && onDrag(event));
  pad.addEventListener("lostpointercapture", () => onDrag(null));
}

/** Moving and firing, by keyboard, by gamepad or by the pads on a touch screen. */
export class Controls {
  readonly #held = new Set<string>();
  readonly #thumb = new Vector2();
  readonly #stick = new Vector2();
  #thumbFiring = false;
  /** A tap can begin and end between two frames. */
  #tapped = false;
  /** The A that presses Resume must not go on to fire. */
  #padPressedInPlay = false;

  constructor(
    readonly pause: { readonly paused: boolean },
    readonly pad: Pad,
  ) {
    addEventListener("keydown", (event) => this.#onKeyDown(event));
    addEventListener("keyup", (event) => this.#held.delete(event.code) && event.preventDefault());
    addEventListener("blur", () => this.#held.clear());
    pad.addEventListener("press", ({ button }) => {
      if (button === "A") this.#padPressedInPlay = !pause.paused;
    });

    const stick = find("#stick");
    followDrag(stick, (event) => {
      const { x, y, width } = stick.getBoundingClientRect();
      if (event) this.#thumb.set(event.clientX - x, event.clientY - y).subScalar(width / 2);
      else this.#thumb.set(0, 0);
      this.#thumb.divideScalar(width / 3).clampLength(0, 1);
      stick.style.setProperty("--thumb", `${this.#thumb.x * 70}% ${this.#thumb.y * 70}%`);
    });
    followDrag(find("#fire"), (event) => {
      this.#thumbFiring = event !== null;
      this.#tapped ||= this.#thumbFiring;
    });
  }

  read(): Intent {
    const held = (codes: string[]): number => Number(codes.some((code) => this.#held.has(code)));
    const padFiring = this.#padPressedInPlay && this.pad.isHeld("A");
    const firing = this.#tapped || this.#thumbFiring || held(KEYS.fire) > 0 || padFiring;
    this.#tapped = false;
    this.#stick.set(held(KEYS.east) - held(KEYS.west), held(KEYS.south) - held(KEYS.north));
    return { stick: this.#stick.add(this.#thumb).add(this.pad.stick).clampLength(0, 1), firing };
  }

  #onKeyDown(event: KeyboardEvent): void {
    const { code, ctrlKey, metaKey, altKey } = event;
    // A key that went down in play stays the game's until it is let go, or it would work the menu that opens under it.
    if (this.#held.has(code)) event.preventDefault();
    const isOurs = Object.values(KEYS).some((codes) => codes.includes(code));
    // The menu needs its arrows, and a focused button its space bar.
    const isTaken = this.pause.paused || (code === "Space" && event.target instanceof HTMLButtonElement);
    if (!isOurs || isTaken || ctrlKey || metaKey || altKey) return;
    event.preventDefault();
    this.#held.add(code);
    this.#tapped ||= KEYS.fire.includes(code);
  }
}
