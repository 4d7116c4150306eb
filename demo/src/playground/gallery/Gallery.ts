import { element } from "../../site/element";
import { find } from "../../site/find";
import type { Messages } from "../page/Messages";
import type { Entry } from "./entries";
import type { Projector, Tile } from "./Projector";

/** Lets a name such as "AdvancedMosaic" wrap between its words. */
const breakable = (name: string): (Node | string)[] =>
  name.split(/(?<=[a-z])(?=[A-Z])|(?<=_)/).flatMap((word, index) => (index ? [element("wbr"), word] : [word]));

/** The tiles, which are drawn as they come into view, and the search among them. */
export class Gallery {
  readonly #tiles = new Map<Element, Tile>();
  readonly #search = find<HTMLInputElement>("[type=search]");
  readonly #observer = new IntersectionObserver((changes) => {
    for (const { target, isIntersecting } of changes) {
      const tile = this.#tiles.get(target) as Tile;
      if (tile.canvas.matches(".drawn")) continue;
      if (isIntersecting) this.projector.waiting.add(tile);
      else this.projector.waiting.delete(tile);
    }
  });

  constructor(
    readonly projector: Projector,
    readonly messages: Messages,
  ) {
    this.#search.oninput = () => this.#filter();
  }

  add(list: HTMLElement, entries: Entry[]): void {
    for (const entry of entries) {
      const tile = { entry, canvas: element("canvas") };
      const onclick = (): Promise<void> => this.messages.attempt(() => this.projector.play(tile));
      const item = element(
        "li",
        { className: "card" },
        element("button", { ariaLabel: `Play ${entry.name}`, onclick }, tile.canvas),
        element("a", { href: entry.address, ariaLabel: entry.name }, ...breakable(entry.name)),
        element("p", {}, entry.note),
      );
      this.#tiles.set(item, tile);
      this.#observer.observe(list.appendChild(item));
    }
    this.#filter();
  }

  #filter(): void {
    const wanted = this.#search.value.trim().toLowerCase();
    let count = 0;
    for (const [item, { entry }] of this.#tiles) {
      const matches = `${entry.name} ${entry.note}`.toLowerCase().includes(wanted);
      item.toggleAttribute("hidden", !matches);
      if (matches) count++;
    }
    find("[role=status]").textContent = wanted && `${count} of ${this.#tiles.size} transitions match.`;
  }
}
