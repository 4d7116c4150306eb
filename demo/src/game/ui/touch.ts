/** While one finger is down, a browser makes no click of another's tap. This makes one of every tap on a button. */
export function clickWithAnyFinger(stage: HTMLElement): void {
  stage.addEventListener("touchend", (event) => {
    const button = (event.target as Element).closest("button");
    const endsOnButton = ({ target, clientX, clientY }: Touch): boolean =>
      target === event.target && document.elementFromPoint(clientX, clientY)?.closest("button") === button;
    // The end of a scroll cannot be cancelled.
    if (!button || !event.cancelable || !Array.from(event.changedTouches).some(endsOnButton)) return;
    event.preventDefault();
    button.click();
  });
}
