import { find } from "../../site/find";
import { warnOfFlashing } from "../../site/warnOfFlashing";
import type { Game } from "../Game";

const ARROWS: Record<string, number> = { ArrowUp: -1, ArrowDown: 1 };

/** Glitch and invert stay off until the visitor allows them, in the warning or in the menu. */
function bindFlashing({ fx }: Game, stage: HTMLElement): void {
  const checkbox = find<HTMLInputElement>("#flashing");
  function allow(allowed: boolean): void {
    checkbox.checked = allowed;
    fx.glitch.scale = fx.invert.scale = allowed ? 1 : 0;
    for (const id of ["#glitch", "#invert"]) find<HTMLButtonElement>(id).disabled = !allowed;
  }
  allow(false);
  checkbox.addEventListener("change", () => allow(checkbox.checked));
  warnOfFlashing(stage).then(allow);
}

/** The pause menu. It follows `fx.pause`, whichever of key, gamepad or button changed that. */
export function bindMenu(game: Game, stage: HTMLElement): void {
  const { pause } = game.fx;
  const menu = find<HTMLDialogElement>("dialog");
  const items = [...menu.querySelectorAll<HTMLElement>("button, input")];

  pause.addEventListener("change", ({ paused }) => {
    find("#hud").inert = find("canvas").inert = paused;
    if (paused) menu.show();
    else menu.close();
  });

  addEventListener("keydown", (event) => {
    const step = ARROWS[event.key];
    if (!step || !menu.open) return;
    event.preventDefault();
    items.at((items.indexOf(event.target as HTMLElement) + step) % items.length)?.focus();
  });

  find("#resume").addEventListener("click", () => pause.resume());
  find("#restart").addEventListener("click", () => {
    pause.resume();
    game.restart();
  });
  const sigma = find<HTMLInputElement>("#sigma");
  sigma.valueAsNumber = pause.sigma;
  sigma.addEventListener("input", () => {
    pause.sigma = sigma.valueAsNumber;
  });
  bindFlashing(game, stage);
}
