import { addAfterEffect, useFrame, useThree } from "@react-three/fiber";
import { type ReactNode, useLayoutEffect, useMemo } from "react";
import { Vector2, Vector4, type WebGLRenderer } from "three";
import type { ScreenFxPass } from "../index.js";
import { type PassSettings, usePass } from "./usePass.js";

const size = /* @__PURE__ */ new Vector2();
const whole = /* @__PURE__ */ new Vector4();
const viewport = /* @__PURE__ */ new Vector4();

/** A minimap or a `<View>` may have left the viewport on its own part of the canvas. */
function drawOverAll(pass: ScreenFxPass, gl: WebGLRenderer, delta: number): void {
  gl.getSize(size);
  const scissorTest = gl.getScissorTest();
  if (!pass.active || (gl.getViewport(viewport).equals(whole.set(0, 0, size.x, size.y)) && !scissorTest)) {
    pass.draw(delta);
    return;
  }
  gl.setViewport(whole.set(0, 0, size.x, size.y));
  gl.setScissorTest(false);
  pass.draw(delta);
  gl.setViewport(viewport);
  gl.setScissorTest(scissorTest);
}

/** React Three Fiber's record of an element. */
interface Instance {
  parent: Instance | null;
  children: Instance[];
}

/** An element's place in the tree, as the index of each of its ancestors and then its own. */
function placeOf(instance: Instance | undefined): number[] {
  return instance?.parent ? [...placeOf(instance.parent), instance.parent.children.indexOf(instance)] : [];
}

interface Due {
  pass: ScreenFxPass & { __r3f?: Instance };
  draw(): void;
}

function inTreeOrder(one: Due, other: Due): number {
  const [a, b] = [placeOf(one.pass.__r3f), placeOf(other.pass.__r3f)];
  return a.map((index, depth) => index - (b[depth] ?? -1)).find(Boolean) ?? 0;
}

/** The passes whose canvases have rendered in this turn of the loop. */
const due: Due[] = [];

function drawDue(): void {
  if (due.length > 1) due.sort(inTreeOrder);
  while (due.length > 0) due.shift()?.draw();
}

/**
 * Draws a pass over the canvas once the frame has been rendered, by whoever does that. A `useFrame` with a priority would
 * take rendering away from the canvas, so there is one only if the game asks for it.
 */
export function OverCanvas(settings: PassSettings): ReactNode {
  const { pass, clock, renderPriority = 0 } = settings;
  const gl = useThree((state) => state.gl);
  const camera = useThree((state) => state.camera);
  const runFrame = usePass(settings, camera);
  const turn = useMemo(
    () => ({ pass, delta: 0, draw: () => drawOverAll(pass, gl, turn.delta * (clock?.timeScale ?? 1)) }),
    [pass, gl, clock],
  );

  useLayoutEffect(() => {
    pass.addTo(gl);
    return addAfterEffect(() => drawDue());
  }, [pass, gl]);

  useFrame((_, delta) => {
    runFrame();
    turn.delta = delta;
    if (renderPriority > 0) turn.draw();
    else if (!due.includes(turn)) due.push(turn);
  }, renderPriority);
  // It is no object of the scene's. This only gives it a place in the tree.
  return <primitive object={pass} />;
}
