import { Timer } from "three";
import { requireWebGl2 } from "../site/requireWebGl2";
import { Game } from "./Game";
import { createRenderer } from "./stage";
import { bindCommands } from "./ui/bindCommands";
import { Controls } from "./ui/Controls";
import { find } from "./ui/find";
import { Hud } from "./ui/Hud";
import { bindMenu } from "./ui/menu";

async function start(stage: HTMLElement): Promise<void> {
  const renderer = createRenderer(find<HTMLCanvasElement>("canvas"));
  const game = new Game(renderer);
  const { fx, composer } = game;
  const controls = new Controls();
  const hud = new Hud(game);
  bindCommands(game);
  bindMenu(game, stage);

  function resize(): void {
    renderer.setPixelRatio(Math.min(devicePixelRatio, 2));
    composer.setSize(stage.clientWidth, stage.clientHeight, false);
    game.camera.resize(stage.clientWidth, stage.clientHeight);
  }
  new ResizeObserver(resize).observe(stage);
  resize();
  // The worlds draw their shadows once, and a lost context takes them with it.
  renderer.domElement.addEventListener("webglcontextrestored", () => {
    for (const { world } of [game.here, game.beyond]) world.sun.shadow.needsUpdate = true;
  });

  await fx.warmUp();

  const timer = new Timer();
  renderer.setAnimationLoop((now) => {
    const delta = Math.max(timer.update(now).getDelta(), 0);
    if (fx.update(delta) || !fx.pause.paused) {
      game.update(delta * fx.timeScale, controls.read());
      composer.render(delta * fx.timeScale);
      hud.update();
    }
  });

  // For the browser's console: try `game.fx.glitch.play({ duration: 3 })`.
  Object.assign(window, { game });
  stage.ariaBusy = "false";
}

const stage = find("main");
if (requireWebGl2(stage)) start(stage);
