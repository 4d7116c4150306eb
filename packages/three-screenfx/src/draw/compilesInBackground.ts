import type { WebGLRenderer } from "three";

/**
 * How long to leave a program that compiles during play: 0 where the browser says when it is done, and Infinity where
 * it cannot be done without holding a frame up. No extension tells which, so this goes by the graphics API. Over OpenGL,
 * Chromium offers `KHR_parallel_shader_compile` and still stops for 20 to 60 ms. Over Vulkan it offers none, and yet
 * compiles on another thread.
 */
export function backgroundCompileMs(renderer: WebGLRenderer): number {
  const gl = renderer.getContext();
  const plainName: string = gl.getParameter(gl.RENDERER);
  // Firefox names the GPU there, and warns of this extension.
  const info = plainName.startsWith("WebKit") && gl.getExtension("WEBGL_debug_renderer_info");
  const name: string = info ? gl.getParameter(info.UNMASKED_RENDERER_WEBGL) : plainName;
  if (renderer.extensions.has("KHR_parallel_shader_compile")) return name.includes("OpenGL") ? Infinity : 0;
  return info && name.includes("Vulkan") ? 500 : Infinity;
}
