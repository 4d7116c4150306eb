import { pointerUv } from "./pointerUv.js";

export interface PointerHandlers {
  /** `x` and `y` are uv in the element's picture. */
  move(x: number, y: number): void;
  press(): void;
  release(): void;
}

/** In `buttons`: a mouse's left button, or the contact of a pen or finger. */
const PRIMARY = 1;

/** Follows one mouse, pen or finger over an element, by the events of `source`. Returns a function that stops it. */
export function followPointer(element: HTMLElement, source: HTMLElement, handlers: PointerHandlers): () => void {
  const listeners = new AbortController();
  const { signal } = listeners;
  const page = element.ownerDocument.defaultView ?? window;
  const { touchAction } = element.style;
  /** The pointer that went down on the picture, while any of its buttons is held. */
  let heldId: number | null = null;
  let pressed = false;

  function move(event: PointerEvent): void {
    const [x, y] = pointerUv(element, event);
    if (Number.isFinite(x + y)) handlers.move(x, y);
  }

  function setPressed(value: boolean): void {
    if (value === pressed) return;
    pressed = value;
    if (pressed) handlers.press();
    else handlers.release();
  }

  function letGo(): void {
    heldId = null;
    setPressed(false);
  }

  /** Only the first button down and the last one up have events of their own. The others come as moves. */
  function follow(event: PointerEvent): void {
    if (event.pointerId !== heldId) return;
    setPressed((event.buttons & PRIMARY) !== 0);
    if (event.buttons === 0) heldId = null;
    else move(event);
  }

  function onDown(event: PointerEvent): void {
    if (pressed || !pointerUv(element, event).every((share) => share >= 0 && share <= 1)) return;
    heldId = event.pointerId;
    follow(event);
  }

  source.addEventListener("pointerdown", onDown, { signal });
  source.addEventListener("pointermove", (event) => heldId === null && move(event), { signal });
  // A locked pointer's events go to whichever element has the lock, which is often the body.
  page.addEventListener("pointerdown", (event) => page.document.pointerLockElement && onDown(event), { signal });
  // On the window, and before anything can stop them: a drag may end anywhere.
  for (const type of ["pointermove", "pointerup", "pointercancel"] as const) {
    page.addEventListener(type, follow, { signal, capture: true });
  }
  page.addEventListener("blur", letGo, { signal });
  // Else a finger's drag scrolls the page and cancels the press.
  element.style.touchAction = "none";

  return () => {
    listeners.abort();
    element.style.touchAction = touchAction;
    letGo();
  };
}
