import type { Field } from "./fields";

/** Some properties of one object, shown as a folder of the panel. */
export interface Section {
  title: string;
  owner: object;
  /** What the copied code calls the owner. Without it, the section is left out of the code. */
  code?: string;
  /** Put before its names in the address, where they would clash with another section's. */
  prefix?: string;
  fields: Record<string, Field>;
}

/** One property of a live object. The object holds the value, so what a command does to it shows everywhere. */
export class Setting {
  /** Its name in the address. */
  readonly name: string;
  readonly field: Field;
  /** Its code when it was made, which is the library's default. */
  readonly defaultCode: string;

  constructor(
    readonly section: Section,
    readonly property: string,
  ) {
    this.name = (section.prefix ?? "") + property;
    this.field = section.fields[property];
    this.defaultCode = this.code;
  }

  get value(): unknown {
    return this.field.toPlain(Reflect.get(this.section.owner, this.property));
  }
  set value(plain: unknown) {
    Reflect.set(this.section.owner, this.property, this.field.toLive(plain));
  }

  get text(): string | undefined {
    return this.field.toText(this.value);
  }

  get code(): string {
    return this.field.toCode(this.value);
  }
}

export const settingsOf = (sections: Section[]): Setting[] =>
  sections.flatMap((section) => Object.keys(section.fields).map((property) => new Setting(section, property)));
