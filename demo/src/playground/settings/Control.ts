import type { BindingApi } from "@tweakpane/core";
import type { FolderApi } from "tweakpane";
import { element } from "../../site/element";
import { showText } from "../../site/showText";
import { AXES } from "./fields";
import type { Setting } from "./Setting";

/** Tweakpane's labels are plain text beside the controls, so a screen reader needs each control named. */
function nameInputs(row: HTMLElement, name: string): void {
  const shown = [...row.querySelectorAll("input, select")].filter((input) => !input.closest(".tp-colpv"));
  for (const [index, input] of shown.entries()) input.ariaLabel = shown.length > 1 ? `${name} ${AXES[index]}` : name;
  for (const part of row.querySelectorAll("button, .tp-colpv :is(input, select)")) part.ariaLabel = `Pick ${name}`;
}

/** One setting's row of the panel. */
export class Control {
  readonly #binding: BindingApi;
  /** Tweakpane edits a point in place, so it is given a copy. */
  readonly #shown: { value: unknown };
  readonly #reason = element("small");
  #isRefreshing = false;

  constructor(
    folder: FolderApi,
    readonly setting: Setting,
    onChange: (setting: Setting, value: unknown) => void,
  ) {
    this.#shown = { value: setting.value };
    this.#binding = folder.addBinding(this.#shown, "value", { ...setting.field.params, label: setting.property });
    // A refresh is reported as a change too, rounded to the step, which would disturb a tween.
    this.#binding.on("change", ({ value }) => this.#isRefreshing || onChange(setting, value));
    this.#binding.element.append(this.#reason);
    nameInputs(this.#binding.element, setting.name);
    this.refresh();
  }

  /** Shows a value that something else has changed, and whether another setting overrides this one. */
  refresh(): void {
    const binding = this.#binding;
    const reason = this.setting.unused || "";
    binding.disabled = reason !== "";
    binding.element.ariaDisabled = reason ? "true" : null;
    showText(this.#reason, reason);
    // The box beside a slider takes the arrow keys too, and says its value.
    for (const slider of binding.element.querySelectorAll<HTMLElement>("div[tabindex='0']")) slider.tabIndex = -1;

    // A running clock would overwrite what is being typed.
    if (binding.element.querySelector("input[type=text]:focus")) return;
    this.#shown.value = this.setting.value;
    this.#isRefreshing = true;
    binding.refresh();
    this.#isRefreshing = false;
  }

  dispose(): void {
    this.#binding.dispose();
  }
}
