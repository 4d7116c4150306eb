import { Vector2 } from "three";
import { find } from "../../site/find";
import type { Intent } from "../Game";

const KEYS = {
  west: ["KeyA", "ArrowLeft"],
  east: ["KeyD", "ArrowRight"],
  north: ["KeyW", "ArrowUp"],
  south: ["KeyS", "ArrowDown"],
  fire: ["Space", "KeyF"],
};

const DEAD_ZONE = 0.2;

/** Calls `onDrag` for as long as a pointer that went down on `pad` is held, and then with null. */
function followDrag(pad: HTMLElement, onDrag: (event: PointerEvent | null) => void): void {
  pad.addEventListener("pointerdown", (event) => {
    pad.setPointerCapture(event.pointerId);
    onDrag(event);
  });
  pad.addEventListener("pointermove", (event) => pad.hasPointerCapture(event.pointerId) && onDrag(event));
  pad.addEventListener("lostpointercapture", () => onDrag(null));
}

/** A page that embeds the game may forbid gamepads, and then asking for them throws. */
function findGamepad(): Gamepad | null | undefined {
  try {
    return navigator.getGamepads().find(Boolean);
  } catch {
    return null;
  }
}

/** Moving and firing, by keyboard, by gamepad or by the pads on a touch screen. */
export class Controls {
  readonly #held = new Set<string>();
  readonly #thumb = new Vector2();
  readonly #stick = new Vector2();
  #padFiring = false;
  /** A tap can begin and end between two frames. */
  #tapped = false;

  constructor(readonly pause: { readonly paused: boolean }) {
    addEventListener("keydown", (event) => this.#onKeyDown(event));
    addEventListener("keyup", ({ code }) => this.#held.delete(code));
    addEventListener("blur", () => this.#held.clear());

    const stick = find("#stick");
    followDrag(stick, (event) => {
      const { x, y, width } = stick.getBoundingClientRect();
      if (event) this.#thumb.set(event.clientX - x, event.clientY - y).subScalar(width / 2);
      else this.#thumb.set(0, 0);
      this.#thumb.divideScalar(width / 3).clampLength(0, 1);
      stick.style.setProperty("--thumb", `${this.#thumb.x * 70}% ${this.#thumb.y * 70}%`);
    });
    followDrag(find("#fire"), (event) => {
      this.#padFiring = event !== null;
      this.#tapped ||= this.#padFiring;
    });
  }

  read(): Intent {
    const held = (codes: string[]): number => Number(codes.some((code) => this.#held.has(code)));
    const gamepad = findGamepad();
    const [east = 0, south = 0] = gamepad?.axes ?? [];
    const firing = this.#tapped || this.#padFiring || held(KEYS.fire) > 0 || gamepad?.buttons[0]?.pressed === true;
    this.#tapped = false;
    this.#stick.set(held(KEYS.east) - held(KEYS.west), held(KEYS.south) - held(KEYS.north));
    if (Math.hypot(east, south) > DEAD_ZONE) this.#stick.add({ x: east, y: south });
    return { stick: this.#stick.add(this.#thumb).clampLength(0, 1), firing };
  }

  #onKeyDown(event: KeyboardEvent): void {
    const { code, ctrlKey, metaKey, altKey } = event;
    const isOurs = Object.values(KEYS).some((codes) => codes.includes(code));
    // The menu needs its arrows, and a focused button its space bar.
    const isTaken = this.pause.paused || (code === "Space" && event.target instanceof HTMLButtonElement);
    if (!isOurs || isTaken || ctrlKey || metaKey || altKey) return;
    event.preventDefault();
    this.#held.add(code);
    this.#tapped ||= KEYS.fire.includes(code);
  }
}
