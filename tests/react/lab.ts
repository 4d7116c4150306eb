// The lab, with React. Functions sent to the page cannot hold JSX, so they build elements with `h`.
import * as Fiber from "@react-three/fiber";
import * as Post from "@react-three/postprocessing";
import * as React from "react";
import { flushSync } from "react-dom";
import { createRoot } from "react-dom/client";
import { unstable_IdlePriority as IdlePriority, unstable_scheduleCallback as scheduleCallback } from "scheduler";
import * as lab from "../lab/lab.js";
import { watchGl } from "../lab/watchGl.js";

export * as R from "three-screenfx/react";
export * from "../lab/lab.js";
export { Fiber, Post, React };

export const h = React.createElement;
const [WIDTH, HEIGHT] = [96, 64];
const apps = new Set<ReturnType<typeof createApp>>();

const warmUps: Promise<void>[] = [];
const { warmUp } = lab.FX.ScreenFxPass.prototype;
lab.FX.ScreenFxPass.prototype.warmUp = function (...args) {
  warmUps.push(warmUp.apply(this, args));
  return warmUps.at(-1);
};

/** Waits for the warm-ups that components have started. */
export const warmedUp = () => Promise.all(warmUps.splice(0));

const nextFrame = () => new Promise(requestAnimationFrame);

/** Waits, a frame at a time, until `condition()` holds. */
export async function until(condition) {
  while (!condition()) await nextFrame();
}

class Boundary extends React.Component<React.PropsWithChildren> {
  override state = { failed: false };
  static getDerivedStateFromError = () => ({ failed: true });
  override render = () => (this.state.failed ? null : this.props.children);
}

interface AppOptions {
  picture?: lab.Painter;
  frameloop?: Fiber.Frameloop;
  /** A component to wrap it all in. */
  around?: React.ElementType;
}

/** The elements in the `<EffectComposer>`, beside it and beside the canvas, and the composer's props. */
interface Shown {
  effects?: React.ReactNode[];
  game?: React.ReactNode;
  menu?: React.ReactNode;
  composer?: Partial<Post.EffectComposerProps>;
}

/** A `<Canvas>` in StrictMode that shows `picture`, with a camera at the origin looking down -z. */
export function createApp({
  picture = lab.pictures.gradient,
  frameloop = "never",
  around = React.Fragment,
}: AppOptions = {}) {
  const size = { width: `${WIDTH}px`, height: `${HEIGHT}px` };
  const container = document.body.appendChild(document.createElement("div"));
  const errors: string[] = [];
  const root = createRoot(container, { onCaughtError: (error: Error) => errors.push(error.message) });
  const input = lab.Picture.paint(WIDTH, HEIGHT, picture);
  const backdrop = lab.backdropOf(lab.textureOf(input));
  const camera = new lab.THREE.PerspectiveCamera(60, WIDTH / HEIGHT, 0.1, 100);
  let commits = 0;
  let time = 0;

  function createRenderer(settings) {
    const renderer = new lab.THREE.WebGLRenderer({ ...settings, antialias: false, preserveDrawingBuffer: true });
    app.gl = renderer.getContext() as WebGL2RenderingContext;
    app.watch = watchGl(app.gl);
    return renderer;
  }

  function Probe() {
    app.three = Fiber.useThree((state) => state.get);
    Fiber.useFrame(() => app.frames++);
    React.useEffect(() => void commits++);
    return null;
  }

  const app = {
    input,
    /** The messages of errors that components threw. */
    errors,
    frames: 0,
    gl: null as WebGL2RenderingContext,
    watch: null as ReturnType<typeof watchGl>,
    three: null as () => Fiber.RootState,
    composer: React.createRef<lab.PP.EffectComposer>(),

    async show({ effects = [], game, menu, composer }: Shown = {}) {
      const before = commits;
      const canvas = h(
        Fiber.Canvas,
        { frameloop, camera, dpr: 1, gl: createRenderer, style: size },
        h("primitive", { object: backdrop }),
        game,
        effects && h(Post.EffectComposer, { ref: app.composer, ...composer }, ...effects),
        h(Probe),
      );
      flushSync(() => root.render(h(React.StrictMode, null, h(Boundary, null, h(around, null, canvas, menu)))));
      await until(() => errors.length > 0 || (commits > before && (!effects || app.composer.current)));
      await app.settle();
      return app;
    },

    /** Lets React finish: the composer takes several renders to add its passes. */
    settle: () => new Promise((resolve) => scheduleCallback(IdlePriority, resolve)),

    read() {
      const result = new lab.Picture(WIDTH, HEIGHT);
      app.three().gl.setRenderTarget(null);
      app.gl.readPixels(0, 0, WIDTH, HEIGHT, app.gl.RGBA, app.gl.UNSIGNED_BYTE, result.data);
      return result;
    },

    /** Runs a frame of `frameloop="never"` over a spoiled canvas, and reads it. */
    draw(delta = 0) {
      const { gl, advance } = app.three();
      gl.setRenderTarget(null);
      app.gl.clearBufferfv(app.gl.COLOR, 0, [1, 0, 1, 1]);
      app.watch.draws.length = 0;
      time += delta;
      advance(time);
      return app.read();
    },

    /** Draws frames of 0.1 s, the longest that count in full, and reads the last. */
    play(seconds: number) {
      for (let frame = 1; frame < seconds * 10; frame++) app.draw(0.1);
      return app.draw(0.1);
    },

    /** The last frame's draws that covered the whole view, less the backdrop's. */
    get fullSizeDraws() {
      return app.watch.draws.filter(([width, height]) => width === WIDTH && height === HEIGHT).length - 1;
    },

    /** Waits for `frameloop="demand"` to stop drawing. Returns false if it is still at it 30 frames on. */
    async sleeps() {
      for (let count = 0, quiet = 0; count < 30; count++) {
        const before = app.frames;
        await nextFrame();
        quiet = app.frames === before ? quiet + 1 : 0;
        if (quiet === 4) return true;
      }
      return false;
    },

    dispose() {
      // First, since three warns as it frees what it made before a restored context. Once is all it takes.
      const renderer = app.three?.().gl;
      if (renderer && !app.gl.isContextLost()) renderer.forceContextLoss();
      if (renderer) renderer.forceContextLoss = () => {};
      root.unmount();
      container.remove();
    },
  };
  apps.add(app);
  return app;
}

/** What the plain API draws, with one of the host's passes for each effect. */
export function plainPicture(effects, options?: lab.RigOptions) {
  const rig = lab.createRig({ width: WIDTH, height: HEIGHT, halfFloat: true, ...options });
  for (const effect of effects) rig.add("EffectPass", effect);
  return rig.draw();
}

export function disposeRigs() {
  const errors = lab.disposeRigs();
  for (const app of apps) {
    const error = app.gl?.getError();
    if (error && error !== app.gl.CONTEXT_LOST_WEBGL) errors.push(`GL error 0x${error.toString(16)}`);
    app.dispose();
  }
  apps.clear();
  return errors;
}
