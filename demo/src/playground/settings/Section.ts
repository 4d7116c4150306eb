import type { SectionDefinition } from "./SectionDefinition";
import { Setting } from "./Setting";

/** Some properties of one object, shown as a folder of the panel. */
export class Section {
  readonly settings: Setting[];

  constructor(readonly definition: SectionDefinition) {
    this.settings = Object.keys(definition.fields).map((property) => new Setting(definition, property));
  }
}
