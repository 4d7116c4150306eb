import { element } from "../../site/element";
import { showText } from "../../site/showText";
import { writeQuery } from "../address/query";
import { OWN_FILE } from "../settings/Choice";
import type { Setting } from "../settings/Setting";

const list = new Intl.ListFormat("en");

/** Keeps the settings in the page's address, and says what an address leaves out. */
export class AddressCard {
  readonly element: HTMLElement;
  /** Says which files are left out. It goes under the picture, where a file is dropped. */
  readonly caveat = element("p", { className: "caveat", ariaLive: "polite" });
  #query: string;

  /** `foreign` lists the names in the address that are not settings. */
  constructor(settings: Setting[], foreign: string[]) {
    this.#query = writeQuery(settings);
    this.element = element(
      "div",
      { className: "card aside" },
      element("p", {}, "The page's address holds these settings, to keep or to share."),
      foreign.length > 0
        ? element("p", {}, `It had no use for ${list.format(foreign.map((name) => `“${name}”`))}.`)
        : "",
      // Loading the page afresh lets Back undo it.
      element("button", { onclick: () => location.assign(location.pathname) }, "Reset all settings"),
    );
  }

  show(settings: Setting[]): void {
    const files = settings.filter(({ value }) => value === OWN_FILE).map(({ property }) => property);
    const text = files.length > 0 ? `The address cannot hold a file, so it leaves out your ${list.format(files)}.` : "";
    showText(this.caveat, text);
    const query = writeQuery(settings);
    // An address stays as it was typed until something changes, even one that could not be read.
    if (query !== this.#query) history.replaceState(null, "", `?${query}`);
    this.#query = query;
  }
}
