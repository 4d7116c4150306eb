import type { Row } from "three-screenfx-benchmark";
import { element } from "../site/element";

interface Bar {
  kind: "ours" | "peer" | "copy";
  name: string;
  ms: number;
  decibels?: number;
}

/** Timings this close differ by noise. */
const TIE = 1.05;
/** In copies. */
const NOISE = 0.2;

function verdict({ ours, copy, peer }: Row): HTMLElement {
  if (!peer) return element("strong", {}, `${(ours / copy).toFixed(1)}× a copy`);
  // A difference of two timings that is this small is noise, and so would be its ratio to another.
  if (Math.min(ours, peer.ms) < NOISE * copy) {
    if (Math.abs(ours - peer.ms) < NOISE * copy) return element("strong", {}, "the same");
    return element("strong", { className: ours < peer.ms ? "faster" : "slower" }, ours < peer.ms ? "faster" : "slower");
  }
  const ratio = Math.max(peer.ms / ours, ours / peer.ms);
  if (ratio < TIE) return element("strong", {}, "the same");
  const className = ours < peer.ms ? "faster" : "slower";
  return element("strong", { className }, `${ratio.toFixed(2)}× ${className}`);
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
    const caption = element("caption", {}, row.name, " ", verdict(row));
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
