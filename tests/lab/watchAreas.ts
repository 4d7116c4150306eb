/**
 * Adds up how much of the canvas's area a context copies, shades, and shades in multisampled buffers. A draw counts as
 * its viewport, or as the boxes that the package's vertex shader is given.
 */
export function watchAreas(gl: WebGL2RenderingContext) {
  let totals = { copied: 0, shaded: 0, multisampled: 0 };
  const shareOf = (width, height) => (width * height) / gl.drawingBufferWidth / gl.drawingBufferHeight;
  const before = (name, note) => {
    const original = gl[name];
    gl[name] = (...args) => {
      note(...args);
      return original.apply(gl, args);
    };
  };
  before("copyTexSubImage2D", (...args) => {
    totals.copied += shareOf(args[6], args[7]);
  });
  before("blitFramebuffer", (left, bottom, right, top) => {
    const [, , ...scissor] = gl.getParameter(gl.SCISSOR_BOX);
    totals.copied += gl.isEnabled(gl.SCISSOR_TEST) ? shareOf(scissor[0], scissor[1]) : shareOf(right - left, top - bottom);
  });
  const onDraw = (_mode, first, count) => {
    const [, , width, height] = gl.getParameter(gl.VIEWPORT);
    const program = gl.getParameter(gl.CURRENT_PROGRAM);
    const boxOf = (index) => gl.getUniform(program, gl.getUniformLocation(program, `boxes[${index}]`));
    const boxes = first === 3 ? Array.from({ length: count / 6 }, (_, index) => boxOf(index)) : [[0, 0, 1, 1]];
    const share = boxes.reduce((sum, box) => sum + (box[2] - box[0]) * (box[3] - box[1]), 0) * shareOf(width, height);
    totals.shaded += share;
    if (gl.getParameter(gl.FRAMEBUFFER_BINDING) && gl.getParameter(gl.SAMPLES) > 1) totals.multisampled += share;
  };
  before("drawArrays", onDraw);
  before("drawElements", (mode) => onDraw(mode, 0, 0));
  return {
    /** The totals since the last call. */
    take() {
      const taken = totals;
      totals = { copied: 0, shaded: 0, multisampled: 0 };
      return taken;
    },
  };
}
