/** Sets an element's text. Writing the same text again would drop a selection, and have a screen reader repeat it. */
export function showText(element: HTMLElement, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}
