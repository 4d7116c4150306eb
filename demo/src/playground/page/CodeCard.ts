import { element } from "../../site/element";
import { YOURS } from "../code/standIns";
import type { Messages } from "./Messages";

const TOKENS = {
  string: /"(?:\\.|[^"\\])*"/,
  comment: /\/\/.*/,
  keyword: /\b(?:import|as|from(?!:)|with|const|function|new|async|await|true|false|null)\b/,
  number: /\b\d[\d.]*/,
};

const SPLITTER = new RegExp(
  `(${Object.values(TOKENS)
    .map(({ source }) => source)
    .join("|")})`,
);

/** Splitting on a group puts what it matched at the odd places. */
function highlight(code: string): (Node | string)[] {
  return code.split(SPLITTER).map((part, index) => {
    const [className] = Object.entries(TOKENS).find(([, token]) => part.match(token)?.[0] === part) ?? [];
    return index % 2 ? element("span", { className }, part) : part;
  });
}

/** The code for the current settings, with a button that copies it. */
export class CodeCard {
  readonly element: HTMLElement;
  readonly #code = element("code");
  readonly #status = element("span", { role: "status" });

  constructor(readonly messages: Messages) {
    const copy = element("button", { className: "primary", onclick: () => this.#copy() }, "Copy code");
    this.element = element(
      "section",
      { className: "card code" },
      element(
        "header",
        {},
        element("h2", {}, "In your game"),
        element("p", {}, "It runs as it is. Swap the parts marked YOURS for your own."),
        this.#status,
        copy,
      ),
      element("pre", {}, this.#code),
    );
  }

  show(code: string): void {
    // Writing the same code again would drop the visitor's selection.
    if (code === this.#code.textContent) return;
    this.#code.replaceChildren(
      ...code
        .split(/(\n\n)/)
        .map((part) => element("span", { className: part.startsWith(YOURS) ? "yours" : "" }, ...highlight(part))),
    );
    this.#status.textContent = "";
  }

  async #copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(this.#code.textContent);
      this.#status.textContent = "Copied";
    } catch {
      getSelection()?.selectAllChildren(this.#code);
      this.messages.show("The browser keeps this page from the clipboard. The code is selected for you to copy.");
    }
  }
}
