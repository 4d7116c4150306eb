export interface PointerHandlers {
  /** `x` and `y` are uv in the element. */
  move(x: number, y: number): void;
  press(): void;
  release(): void;
}

/** Follows one mouse, pen or finger over an element. Returns a function that stops it. */
export function followPointer(element: HTMLElement, handlers: PointerHandlers): () => void {
  const listeners = new AbortController();
  const { signal } = listeners;
  const page = element.ownerDocument.defaultView ?? window;
  const { touchAction } = element.style;
  let pressedId: number | null = null;

  function move({ clientX, clientY }: PointerEvent): void {
    const { left, bottom, width, height } = element.getBoundingClientRect();
    if (width > 0 && height > 0) handlers.move((clientX - left) / width, (bottom - clientY) / height);
  }

  function release(): void {
    if (pressedId === null) return;
    pressedId = null;
    handlers.release();
  }

  function onDown(event: PointerEvent): void {
    if (pressedId !== null || event.button !== 0) return;
    pressedId = event.pointerId;
    handlers.press();
    move(event);
  }

  function onMove(event: PointerEvent): void {
    if (event.pointerId === pressedId) move(event);
  }

  function onHover(event: PointerEvent): void {
    if (pressedId === null) move(event);
  }

  function onUp(event: PointerEvent): void {
    if (event.pointerId === pressedId) release();
  }

  element.addEventListener("pointerdown", onDown, { signal });
  element.addEventListener("pointermove", onHover, { signal });
  // On the window, and before anything can stop them: a drag may end anywhere.
  page.addEventListener("pointermove", onMove, { signal, capture: true });
  page.addEventListener("pointerup", onUp, { signal, capture: true });
  page.addEventListener("pointercancel", onUp, { signal, capture: true });
  page.addEventListener("blur", release, { signal });
  // Else a finger's drag scrolls the page and cancels the press.
  element.style.touchAction = "none";

  return () => {
    listeners.abort();
    element.style.touchAction = touchAction;
    release();
  };
}
