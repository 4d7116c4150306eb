import { find } from "../../site/find";
import type { Game } from "../Game";
import type { Pad } from "./Pad";

/** The pause menu. It follows `fx.pause`, whichever of key, gamepad or button changed that. */
export function bindMenu({ fx: { pause }, director }: Game, pad: Pad): void {
  const menu = find<HTMLDialogElement>(".game dialog");
  const canvas = find("canvas");
  const items = [...menu.querySelectorAll<HTMLElement>("button, input")];

  function moveFocus(step: number): void {
    const from = items.indexOf(document.activeElement as HTMLElement);
    items.at(from < 0 ? 0 : (from + step) % items.length)?.focus();
  }

  pause.addEventListener("change", ({ paused }) => {
    find("#hud").inert = canvas.inert = paused;
    // Not modal, so that the site's links can still be clicked.
    if (paused) return menu.show();
    menu.close();
    // Closing gives the focus back to the Pause button, where the space bar would pause again.
    canvas.focus({ preventScroll: true });
  });

  addEventListener("keydown", (event) => {
    const isInMenu = menu.contains(event.target as Node) || event.target === document.body;
    if (!menu.open || !isInMenu || event.defaultPrevented) return;
    const step = { ArrowUp: -1, ArrowDown: 1, Tab: event.shiftKey ? -1 : 1 }[event.key];
    if (step) moveFocus(step);
    // The Enter that pressed Pause must not go on to press Resume.
    if (step || (event.key === "Enter" && event.repeat)) event.preventDefault();
  });

  pad.addEventListener("press", ({ button }) => {
    if (!menu.open) return;
    const item = items.find((item) => item === document.activeElement);
    if (button === "up" || button === "down") moveFocus(button === "up" ? -1 : 1);
    else if (button === "A") item?.click();
    else if ((button === "left" || button === "right") && item instanceof HTMLInputElement) {
      item.stepUp(button === "left" ? -1 : 1);
      item.dispatchEvent(new Event("input"));
    }
  });

  find("#resume").addEventListener("click", () => pause.resume());
  find("#restart").addEventListener("click", () => {
    pause.resume();
    director.restart();
  });
}
