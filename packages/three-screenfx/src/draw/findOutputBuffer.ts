import { LinearToneMapping, Object3D, OrthographicCamera, type WebGLRenderer, type WebGLRenderTarget } from "three";

/**
 * With a float `outputBufferType`, as `setEffects` needs, a renderer draws each scene in a buffer of its own and then
 * tone maps that onto the canvas. Nothing public tells of it. So this starts an empty frame, with all drawing turned off,
 * and sees which target the renderer asks for.
 */
export function findOutputBuffer(renderer: WebGLRenderer): WebGLRenderTarget | null {
  const { render, clear, setRenderTarget, toneMapping } = renderer;
  let found: WebGLRenderTarget | null = null;
  const skip = (): void => {};
  const note = (target: WebGLRenderTarget | null): void => {
    found ??= target;
  };
  // With no tone mapping and no effects yet, the buffer would go unused.
  Object.assign(renderer, { render: skip, clear: skip, setRenderTarget: note, toneMapping: LinearToneMapping });
  const { autoClear } = renderer;
  renderer.autoClear = false;
  try {
    render.call(renderer, new Object3D(), new OrthographicCamera());
  } finally {
    Object.assign(renderer, { render, clear, setRenderTarget, toneMapping, autoClear });
  }
  return found;
}
