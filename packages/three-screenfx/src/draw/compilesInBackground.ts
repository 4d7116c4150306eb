import type { WebGLRenderer } from "three";

/**
 * Whether a program can be compiled during play without holding a frame up. That takes `KHR_parallel_shader_compile`.
 * Over OpenGL, Chromium offers the extension and still stops for 20 to 60 ms.
 */
export function compilesInBackground(renderer: WebGLRenderer): boolean {
  if (!renderer.extensions.has("KHR_parallel_shader_compile")) return false;
  const gl = renderer.getContext();
  const plainName: string = gl.getParameter(gl.RENDERER);
  // Firefox names the GPU there, and warns of this extension.
  const info = plainName.startsWith("WebKit") && gl.getExtension("WEBGL_debug_renderer_info");
  return !(info ? gl.getParameter(info.UNMASKED_RENDERER_WEBGL) : plainName).includes("OpenGL");
}
