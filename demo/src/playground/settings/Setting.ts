import type { Field } from "./fields";
import type { SectionDefinition } from "./SectionDefinition";

/** One property of a live object. The object holds the value, so what a command does to it shows everywhere. */
export class Setting {
  /** Its name in the address. */
  readonly name: string;
  readonly field: Field;
  readonly isPreview: boolean;
  /** For the preview's settings: the value with which the effect was last in sight. */
  kept: unknown;
  readonly #initial: unknown;

  constructor(
    readonly section: SectionDefinition,
    readonly property: string,
  ) {
    this.name = (section.prefix ?? "") + property;
    this.field = section.fields[property];
    this.isPreview = section.preview?.includes(property) ?? false;
    this.#initial = this.value;
  }

  get value(): unknown {
    return this.field.toPlain(Reflect.get(this.section.owner, this.property));
  }
  set value(plain: unknown) {
    Reflect.set(this.section.owner, this.property, this.field.toLive(plain));
  }

  /** The library's default. Some depend on other properties, as a shield's differ from a disc's. */
  get usual(): unknown {
    const { field, section } = this;
    return field.initialFor ? field.toPlain(field.initialFor(section.owner)) : this.#initial;
  }

  get text(): string | undefined {
    return this.field.toText(this.value);
  }

  /** Why changing it would do nothing, or false. */
  get unused(): string | false {
    return this.section.unused?.[this.property]?.() ?? false;
  }

  /** Its value as code, or undefined where a game would not need to set it. */
  get code(): string | undefined {
    const code = this.field.toCode(this.kept ?? this.value);
    return code === this.field.toCode(this.usual) ? undefined : code;
  }
}
