import { type FolderApi, Pane } from "tweakpane";
import type { Section, Setting } from "./Setting";

/** Tweakpane's labels are plain text beside the controls, so a screen reader needs each control named. */
function nameControls(row: HTMLElement, name: string): void {
  const shown = [...row.querySelectorAll("input, select")].filter((input) => !input.closest(".tp-colpv"));
  for (const [index, input] of shown.entries()) input.ariaLabel = shown.length > 1 ? `${name} ${"xy"[index]}` : name;
  for (const part of row.querySelectorAll("button, .tp-colpv :is(input, select)")) part.ariaLabel = `Pick ${name}`;
  // The box beside a slider takes the arrow keys too, and says its value.
  for (const slider of row.querySelectorAll<HTMLElement>("[tabindex]:not(input, select, button)")) slider.tabIndex = -1;
}

/** The controls. */
export class Panel {
  readonly #pane: Pane;
  /** Tweakpane edits a point in place, so it is given copies. */
  readonly #shown: Record<string, unknown> = {};
  #refreshing = false;

  constructor(
    container: HTMLElement,
    readonly settings: Setting[],
    /** Runs each change that the visitor makes. */
    readonly attempt: (change: () => void) => void,
  ) {
    this.#pane = new Pane({ container });
    this.rebuild();
  }

  /** Makes the controls afresh, as a choice with a new option needs. */
  rebuild(): void {
    for (const child of this.#pane.children) child.dispose();
    this.refresh();
    const folders = new Map<Section, FolderApi>();
    for (const setting of this.settings) {
      const { section, name, field, property } = setting;
      const folder = folders.get(section) ?? this.#pane.addFolder({ title: section.title });
      folders.set(section, folder);
      const binding = folder.addBinding(this.#shown, name, { ...field.params, label: property });
      binding.on("change", ({ value }) => {
        // A refresh is reported as a change too, rounded to the step, which would disturb a tween.
        if (!this.#refreshing) this.attempt(() => Object.assign(setting, { value }));
      });
      nameControls(binding.element, name);
    }
  }

  /** Shows values that something else has changed. */
  refresh(): void {
    for (const { name, value } of this.settings) this.#shown[name] = value;
    this.#refreshing = true;
    this.#pane.refresh();
    this.#refreshing = false;
  }
}
