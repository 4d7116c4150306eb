import { element } from "../../site/element";

/** Tells the visitor what went wrong, until they dismiss it or do something else. */
export class Messages {
  readonly element = element("div", { className: "messages", role: "alert" });

  show(...sentences: string[]): void {
    this.element.replaceChildren();
    if (sentences.length === 0) return;
    this.element.append(
      element("div", { tabIndex: 0 }, ...sentences.map((sentence) => element("p", {}, sentence))),
      element("button", { onclick: () => this.show() }, "Dismiss"),
    );
  }

  /** Runs something that the visitor asked for, and shows the error if it fails. */
  readonly attempt = async (action: () => unknown): Promise<void> => {
    this.show();
    try {
      await action();
    } catch (error) {
      this.show((error as Error).message);
    }
  };
}
