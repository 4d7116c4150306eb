/** Start, in the standard gamepad layout. In any other layout this index may be a trigger or a stick. */
const START_BUTTON = 9;

/** What the browser closes on Escape, or keeps in front of the game. `:is` skips what a browser does not know. */
const OVERLAY =
  ":is(dialog:modal, dialog[open][closedby]:not([closedby=none]), :popover-open:not([popover=manual]), select:open)";

/** The Escapes that a `PauseInput` has used. They still count for a second one, as in split screen. */
const usedEscapes = /* @__PURE__ */ new WeakSet<Event>();

function findOverlays(root: ParentNode): Element[] {
  const hosts = [...root.querySelectorAll("*")].filter((element) => element.shadowRoot);
  return [...root.querySelectorAll(OVERLAY), ...hosts.flatMap((host) => findOverlays(host.shadowRoot as ShadowRoot))];
}

/** Toggles a pause on a gamepad's Start, and on an Escape that nothing else on the page has a use for. */
export class PauseInput {
  readonly #page: Window;
  readonly #pause: { readonly paused: boolean; toggle(): unknown };
  readonly #listeners = new AbortController();
  /** The overlays that opened with the pause, which are its menu. The player's next input may open others. */
  #menu: Element[] | null = null;
  #hasGamepad = true;
  /** A bit for each gamepad whose Start is down. */
  #heldStarts: number;

  constructor(page: Window, pause: { readonly paused: boolean; toggle(): unknown }) {
    this.#page = page;
    this.#pause = pause;
    this.#heldStarts = this.#readStarts();
    const { signal } = this.#listeners;
    // While capturing, since the page's own handlers may open or close an overlay.
    for (const type of ["keydown", "pointerdown", "click"]) {
      page.addEventListener(type, (event) => this.#noteMenu(event), { signal, capture: true });
    }
    let isOurs = false;
    page.addEventListener("keydown", (event) => (isOurs = this.#isOurEscape(event)), { signal, capture: true });
    page.addEventListener("keydown", (event) => isOurs && this.#onEscape(event), { signal });
    page.addEventListener("gamepadconnected", () => (this.#hasGamepad = true), { signal });
  }

  /** Gamepads have no events for buttons. Asking makes garbage, so it is done only while one is connected. */
  poll(): void {
    if (!this.#pause.paused) this.#menu = null;
    const before = this.#heldStarts;
    this.#heldStarts = this.#hasGamepad ? this.#readStarts() : 0;
    if (this.#heldStarts & ~before) this.#pause.toggle();
  }

  dispose(): void {
    this.#listeners.abort();
  }

  #noteMenu(event: Event): void {
    this.#menu = this.#pause.paused ? (this.#menu ?? findOverlays(this.#page.document)) : null;
    // A held key can repeat before a framework has opened the menu.
    if ((event as KeyboardEvent).repeat && this.#menu?.length === 0) this.#menu = null;
  }

  #isOurEscape(event: KeyboardEvent): boolean {
    if (event.key !== "Escape" || event.isComposing) return false;
    const overlays = findOverlays(this.#page.document);
    const isTyping = (event.composedPath()[0] as Element).matches?.(":read-write");
    return overlays.length > 0 ? overlays.every((overlay) => this.#menu?.includes(overlay)) : !isTyping;
  }

  #onEscape(event: KeyboardEvent): void {
    if (event.defaultPrevented && !usedEscapes.has(event)) return;
    if (!event.repeat) {
      const wasPaused = this.#pause.paused;
      this.#pause.toggle();
      // A menu that the game has left open is the browser's to close.
      if (wasPaused && this.#menu?.every((overlay) => overlay.matches(OVERLAY))) return;
    }
    // Else the browser would go on to close the top overlay: the menu that has just opened, or what lay under it.
    event.preventDefault();
    usedEscapes.add(event);
  }

  #readStarts(): number {
    let starts = 0;
    this.#hasGamepad = false;
    try {
      for (const pad of this.#page.navigator.getGamepads()) {
        this.#hasGamepad ||= pad?.mapping === "standard";
        if (pad?.mapping === "standard" && pad.buttons[START_BUTTON]?.pressed) starts |= 1 << pad.index;
      }
    } catch {
      // An embedding page can forbid gamepads, and an insecure one may have none.
    }
    return starts;
  }
}
