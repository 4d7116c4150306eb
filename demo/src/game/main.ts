import { Timer, Vector2 } from "three";
import { find } from "../site/find";
import { requireWebGl2 } from "../site/requireWebGl2";
import { Game } from "./Game";
import { createRenderer } from "./stage";
import { bindCommands } from "./ui/bindCommands";
import { Controls } from "./ui/Controls";
import { Hud } from "./ui/Hud";
import { bindMenu } from "./ui/menu";

/** What a laptop's built-in GPU draws smoothly, with multisampling and bloom. */
const MOST_PIXELS = 2560 * 1440;

async function start(stage: HTMLElement): Promise<void> {
  const renderer = createRenderer(find<HTMLCanvasElement>("canvas"));
  const game = new Game(renderer);
  const { fx, composer } = game;
  const controls = new Controls(fx.pause);
  const hud = new Hud(game);
  bindCommands(game);
  bindMenu(game, stage);

  const size = new Vector2();
  // Part of each frame, since a canvas that is resized between two frames is shown blank.
  function fitStage(): void {
    const { clientWidth: width, clientHeight: height } = stage;
    const ratio = Math.min(devicePixelRatio, 2, Math.sqrt(MOST_PIXELS / (width * height)));
    if (renderer.getSize(size).equals({ x: width, y: height }) && renderer.getPixelRatio() === ratio) return;
    renderer.setPixelRatio(ratio);
    composer.setSize(width, height, false);
    game.camera.resize(width, height);
  }

  // The worlds draw their shadows once, and a lost context takes them with it.
  renderer.domElement.addEventListener("webglcontextrestored", () => {
    for (const { world } of [game.here, game.beyond]) world.sun.shadow.needsUpdate = true;
  });

  fitStage();
  await fx.warmUp();

  const timer = new Timer();
  renderer.setAnimationLoop((now) => {
    fitStage();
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
