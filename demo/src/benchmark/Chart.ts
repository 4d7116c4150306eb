import type { Row } from "three-screenfx-benchmark";
import { element } from "../site/element";
import { judge } from "./judge";

interface Bar {
  kind: "ours" | "peer" | "copy";
  name: string;
  ms: number;
  decibels?: number;
}

function line({ kind, name, ms, decibels }: Bar, longest: number): HTMLElement {
  const bar = element("div", { className: kind });
  bar.style.width = `${(100 * Math.max(ms, 0)) / longest}%`;
  return element(
    "tr",
    {},
    element("th", { scope: "row" }, name, decibels ? ` (${decibels.toFixed(1)} dB)` : ""),
    element("td", { className: "bar", ariaHidden: "true" }, bar),
    element("td", {}, `${Number(ms.toPrecision(3))} ms`),
  );
}

/** Bars for each case, on a scale of its own. They are tables, so the figures can be read and copied as text. */
export class Chart {
  readonly #groups = new Map<string, HTMLElement>();

  constructor(readonly container: HTMLElement) {}

  add(row: Row): void {
    const bars: Bar[] = [
      { kind: "ours", name: "three-screenfx", ms: row.ours, decibels: row.decibels },
      ...(row.peer ? [{ kind: "peer" as const, ...row.peer }] : []),
      { kind: "copy", name: "a plain copy", ms: row.copy },
    ];
    const longest = Math.max(...bars.map(({ ms }) => ms));
    const { text, side } = judge(row);
    const caption = element("caption", {}, row.name, " ", element("strong", { className: side }, text));
    this.#group(row.group).append(
      element("table", {}, caption, element("tbody", {}, ...bars.map((bar) => line(bar, longest)))),
    );
  }

  #group(name: string): HTMLElement {
    // The last run's results stay until this one has something to show.
    if (this.#groups.size === 0) {
      const key = "Milliseconds a frame: shorter is better. dB is closeness to the exact picture: higher is better.";
      this.container.replaceChildren(element("p", {}, key));
    }
    const group =
      this.#groups.get(name) ??
      this.container.appendChild(element("section", { className: "card" }, element("h2", {}, name)));
    this.#groups.set(name, group);
    return group;
  }
}
