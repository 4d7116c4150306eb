import type { Description } from "../Description";
import type { Setting } from "./Setting";

/** Holds the effect in sight while its look is tuned. A command ends that, as it would in a game, until `restore`. */
export class Preview {
  readonly #settings: Setting[];

  constructor(readonly description: Description) {
    this.#settings = description.sections.flatMap(({ settings }) => settings).filter(({ isPreview }) => isPreview);
  }

  /** Notes the present values, if the effect is in sight. Call it while no command runs. */
  keep(): void {
    if (this.description.shows()) for (const setting of this.#settings) setting.kept = setting.value;
  }

  restore(): void {
    if (this.description.shows()) return;
    for (const setting of this.#settings) setting.value = setting.kept;
    this.description.restore?.();
  }

  /** Leaves the effect idle, as a game has it. */
  clear(): void {
    for (const setting of this.#settings) setting.value = setting.usual;
  }
}
