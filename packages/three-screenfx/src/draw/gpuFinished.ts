import type { WebGLRenderer } from "three";

/** Resolves once the GPU has carried out all that it has been given. The page goes on meanwhile. */
export async function gpuFinished(renderer: WebGLRenderer): Promise<void> {
  const gl = renderer.getContext() as WebGL2RenderingContext;
  const fence = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
  if (!fence) return;
  gl.flush();
  let status: number | null;
  do {
    await new Promise((resolve) => setTimeout(resolve));
    status = gl.isContextLost() ? null : gl.getSyncParameter(fence, gl.SYNC_STATUS);
  } while (status === gl.UNSIGNALED);
  if (status !== null) gl.deleteSync(fence);
}
