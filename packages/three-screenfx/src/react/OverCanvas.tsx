import { addAfterEffect, useFrame, useThree } from "@react-three/fiber";
import { useLayoutEffect, useRef } from "react";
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

/**
 * Draws a pass over the canvas once the frame has been rendered, by whoever does that. A `useFrame` with a priority would
 * take rendering away from the canvas, so there is one only if the game asks for it.
 */
export function OverCanvas(settings: PassSettings): null {
  const { pass, clock, renderPriority = 0 } = settings;
  const gl = useThree((state) => state.gl);
  const camera = useThree((state) => state.camera);
  // Effects run after every canvas's frame, also when this one has drawn none.
  const due = useRef({ isDue: false, delta: 0 }).current;
  const runFrame = usePass(settings, camera);

  useLayoutEffect(() => {
    pass.addTo(gl);
    return addAfterEffect(() => {
      if (due.isDue) drawOverAll(pass, gl, due.delta * (clock?.timeScale ?? 1));
      due.isDue = false;
    });
  }, [pass, gl, clock, due]);

  useFrame((_, delta) => {
    runFrame();
    due.delta = delta;
    due.isDue = renderPriority <= 0;
    if (!due.isDue) drawOverAll(pass, gl, delta * (clock?.timeScale ?? 1));
  }, renderPriority);
  return null;
}
