const COMPLETION_STATUS = 0x91b1;
const UNMASKED_RENDERER = 0x9246;

/**
 * Gives a context a background compiler that finishes only when told to. `stalls` counts the programs that were used
 * before they had finished, each of which would have held a real frame up.
 */
export function slowCompiler(gl: WebGL2RenderingContext, gpuName = "ANGLE (Direct3D11)", tellsWhenDone = true) {
  const pending = new Set<WebGLProgram>();
  const compiler = { pending, stalls: 0, finish: () => pending.clear() };
  const { getExtension, getParameter, getProgramParameter, linkProgram, useProgram } = gl;
  const names = { [gl.RENDERER]: "WebKit WebGL", [UNMASKED_RENDERER]: gpuName };
  const extensions = {
    KHR_parallel_shader_compile: tellsWhenDone ? {} : null,
    WEBGL_debug_renderer_info: { UNMASKED_RENDERER_WEBGL: UNMASKED_RENDERER },
  };
  Object.assign(gl, {
    getExtension: (name: string) => (name in extensions ? extensions[name] : getExtension.call(gl, name as never)),
    getParameter: (name: number) => names[name] ?? getParameter.call(gl, name),
    linkProgram: (program: WebGLProgram) => pending.add(program) && linkProgram.call(gl, program),
    getProgramParameter: (program: WebGLProgram, name: number) =>
      name === COMPLETION_STATUS ? !pending.has(program) : getProgramParameter.call(gl, program, name),
    useProgram(program: WebGLProgram) {
      if (pending.delete(program)) compiler.stalls++;
      useProgram.call(gl, program);
    },
  });
  return compiler;
}
