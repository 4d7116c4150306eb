import { Timer, Vector2 } from "three";
import { find } from "../site/find";
import { requireWebGl2 } from "../site/requireWebGl2";
import { Game } from "./Game";
import { createRenderer } from "./stage";
import { bindCommands } from "./ui/bindCommands";
import { Controls } from "./ui/Controls";
import { Hud } from "./ui/Hud";
import { bindMenu } from "./ui/menu";
import { Pad } from "./ui/Pad";
import { bindSettings } from "./ui/settings";
import { clickWithAnyFinger } from "./ui/touch";

/** What a laptop's built-in GPU draws smoothly, with multisampling and bloom. */
const MOST_PIXELS = 2560 * 1440;

async function start(stage: HTMLElement): Promise<void> {
  const renderer = createRenderer(find<HTMLCanvasElement>("canvas"));
  const game = new Game(renderer);
  const { fx, composer } = game;
  const pad = new Pad();
  const controls = new Controls(fx.pause, pad);
  const hud = new Hud(game);
  bindCommands(game, pad);
  bindMenu(game, pad);
  bindSettings(fx, stage);
  clickWithAnyFinger(stage);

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
    for (const { world } of [game.garden, game.grove]) world.sun.shadow.needsUpdate = true;
  });

  fitStage();
  await fx.warmUp();

  // The first frame is slow too, so the notice stays until then.
  requestAnimationFrame(() => find("#loading").remove());
  const timer = new Timer();
  renderer.setAnimationLoop((now) => {
    fitStage();
    const delta = Math.max(timer.update(now).getDelta(), 0);
    pad.poll();
    // Controllers run on real time, so a scene would play on behind the menu. In a pause, only the pause moves on.
    const changed = fx.pause.paused ? fx.pause.update(delta) || fx.pass.pollChanges() : fx.update(delta);
    if (changed || !fx.pause.paused) {
      game.update(delta * fx.timeScale, controls.read());
      composer.render(delta * fx.timeScale);
      hud.update();
    }
  });

  // For the browser's console: try `game.fx.glitch.play({ duration: 3 })`.
  Object.assign(window, { game });
  stage.ariaBusy = "false";
}

const stage = find(".game");
if (requireWebGl2(stage)) start(stage);
