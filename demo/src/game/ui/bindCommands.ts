import { find } from "../../site/find";
import type { Game } from "../Game";

/** Binds each command's button, and the key that the button names. */
export function bindCommands(game: Game): void {
  const { fx, shield } = game;
  const commands = {
    iris: () => game.changeLevel(),
    barrier: () => {
      shield.on = !shield.on;
    },
    invert: () => game.hero.hearts > 0 && fx.invert.play(),
    glitch: () => fx.glitch.play(),
    portal: () => game.stepThrough(),
    pause: () => fx.pause.pause(),
  };

  for (const [id, command] of Object.entries(commands)) {
    const button = find(`#${id}`);
    button.addEventListener("click", ({ detail }) => {
      // After a click by pointer, the space bar should fire, not press the button again.
      if (detail > 0) button.blur();
      command();
    });
    addEventListener("keydown", ({ code, repeat, ctrlKey, metaKey, altKey }) => {
      if (code === button.dataset.key && !(repeat || ctrlKey || metaKey || altKey || fx.pause.paused)) command();
    });
  }
  // While one finger holds the portal open, a second one makes no click.
  find("#portal").addEventListener("pointerdown", ({ isPrimary }) => isPrimary || commands.portal());
  // A long press opens the portal, not the browser's menu.
  find("canvas").addEventListener("contextmenu", (event) => event.preventDefault());
}
