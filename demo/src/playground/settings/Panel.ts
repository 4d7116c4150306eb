import { type FolderApi, Pane } from "tweakpane";
import { Control } from "./Control";
import type { Setting } from "./Setting";

const folderOf = ({ isPreview, section }: Setting): string => (isPreview ? "Preview" : section.title);

/** The controls: a folder for the preview, and one for each section. */
export class Panel {
  readonly #pane: Pane;
  readonly #folders = new Map<string, FolderApi>();
  readonly #controls = new Map<Setting, Control>();

  constructor(
    container: HTMLElement,
    /** Called with each change that the visitor makes. */
    readonly onChange: (setting: Setting, value: unknown) => void,
  ) {
    this.#pane = new Pane({ container });
  }

  /** Brings the controls up to date. Those that stay are not made again, so the keyboard keeps its place. */
  show(settings: Setting[]): void {
    const shown = settings.filter(({ field }) => field.params).sort((a, b) => +b.isPreview - +a.isPreview);
    const titles = [...new Set(shown.map(folderOf))];
    for (const [setting, control] of this.#controls) {
      if (shown.includes(setting)) control.refresh();
      else this.#remove(setting);
    }
    for (const [title, folder] of this.#folders)
      if (!titles.includes(title) && this.#folders.delete(title)) folder.dispose();
    for (const setting of shown.filter((each) => !this.#controls.has(each))) {
      const title = folderOf(setting);
      const folder = this.#folders.get(title) ?? this.#pane.addFolder({ title, index: titles.indexOf(title) });
      this.#folders.set(title, folder);
      this.#controls.set(setting, new Control(folder, setting, this.onChange));
    }
  }

  /** Has `show` make every control afresh, as a choice with a new option needs. */
  clear(): void {
    this.show([]);
  }

  #remove(setting: Setting): void {
    this.#controls.get(setting)?.dispose();
    this.#controls.delete(setting);
  }
}
