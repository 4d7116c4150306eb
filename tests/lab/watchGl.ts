const KINDS = ["Buffer", "Framebuffer", "Program", "Renderbuffer", "Texture", "VertexArray"];
const ALLOCATIONS = ["texStorage2D", "renderbufferStorage", "renderbufferStorageMultisample", "createTexture"];

/** Counts what a context is asked to do. `live` is the number of GPU objects of each kind. */
export function watchGl(gl: WebGL2RenderingContext) {
  const watch = {
    draws: [] as number[][],
    compiles: 0,
    allocations: 0,
    depthCopies: 0,
    live: {} as Record<string, number>,
  };
  const before = (name, note) => {
    const original = gl[name];
    gl[name] = (...args) => {
      note(...args);
      return original.apply(gl, args);
    };
  };
  let viewport = [...gl.getParameter(gl.VIEWPORT)].slice(2);
  before("viewport", (_x, _y, ...size) => {
    viewport = size;
  });
  for (const name of ["drawArrays", "drawElements"]) before(name, () => watch.draws.push(viewport));
  before("linkProgram", () => watch.compiles++);
  for (const name of ALLOCATIONS) before(name, () => watch.allocations++);
  // A multisampled resolve copies colour along with depth. The composer's depth copy is depth alone.
  before("blitFramebuffer", (...args) => args[8] & gl.COLOR_BUFFER_BIT || watch.depthCopies++);
  for (const kind of KINDS) {
    watch.live[kind] = 0;
    before(`create${kind}`, () => watch.live[kind]++);
    before(`delete${kind}`, (object) => object && watch.live[kind]--);
  }
  return watch;
}
