import { element } from "./element";

/** Puts a message in the place of all that `page` holds. */
export function showNotice(page: HTMLElement, title: string, ...paragraphs: (Node | string)[][]): void {
  const body = paragraphs.map((parts) => element("p", {}, ...parts));
  page.className = "unsupported";
  page.replaceChildren(element("div", { className: "notice", role: "alert" }, element("h1", {}, title), ...body));
}

/** For a page that could not start, as when a download fails. */
export function showFailure(page: HTMLElement, error: Error): void {
  showNotice(page, "This page could not start", [error.message], ["Reload it to try again."]);
}
