import { find } from "../../site/find";
import type { Game } from "../Game";
import type { Pad } from "./Pad";

/** Binds each command's button, and the key and the gamepad button that it names. */
export function bindCommands(game: Game, pad: Pad): void {
  const { fx, shield, director } = game;
  const commands = {
    travel: () => director.travel(),
    barrier: () => {
      shield.on = !shield.on;
    },
    invert: () => fx.invert.play(),
    glitch: () => fx.glitch.play(),
    dash: () => game.dash(),
    portal: () => director.stepThrough(),
    pause: () => fx.pause.pause(),
  };

  for (const [id, command] of Object.entries(commands)) {
    const button = find<HTMLButtonElement>(`#${id}`);
    button.addEventListener("click", ({ detail }) => {
      // After a click by pointer, the space bar should fire, not press the button again.
      if (detail > 0) button.blur();
      if (!fx.pause.paused) command();
    });
    addEventListener("keydown", ({ code, repeat, ctrlKey, metaKey, altKey }) => {
      if (code === button.dataset.key && !(repeat || ctrlKey || metaKey || altKey)) button.click();
    });
    pad.addEventListener("press", (press) => press.button === button.dataset.pad && button.click());
  }
  // A long press opens the portal, not the browser's menu.
  find("canvas").addEventListener("contextmenu", (event) => event.preventDefault());
}
