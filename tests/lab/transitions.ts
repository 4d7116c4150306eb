// What the tests of scene transitions share.
import { ScreenFx } from "three-screenfx";
import { rigFor } from "./mount.js";
import { Picture } from "./Picture.js";
import type { RigOptions } from "./rig.js";

/** A game with the whole pack in it, by one of the `WAYS`. */
export function createGame(way = "canvas", options?: RigOptions) {
  const rig = rigFor(way, options);
  const fx = new ScreenFx(rig.camera);
  rig.mount(fx.pass);
  // There the effects are drawn without their pass, which would warn that nothing draws it.
  if (way === "EffectPass") fx.pass.bypass = true;
  /** One turn of the loop, and the time between two frames. */
  async function frame(delta = 0.05) {
    fx.update(delta);
    const picture = rig.draw();
    await new Promise((resolve) => setTimeout(resolve));
    return picture;
  }
  /** Runs frames until a command has ended. Gives each picture, and its outcome or the message of its error. */
  async function play(command: Promise<string>, onFrame?: () => void) {
    const result = { frames: [] as Picture[], outcome: "" };
    command.catch(({ message }) => message).then((outcome) => Object.assign(result, { outcome }));
    while (!result.outcome && result.frames.length < 2000) {
      result.frames.push(await frame());
      onFrame?.();
    }
    return result;
  }
  return Object.assign(rig, { fx, frame, play });
}

/** Two pictures mixed in displayed values. `share(x, y)` is that of the second. */
export const mixPictures = (from: Picture, to: Picture, share: (x: number, y: number) => number) =>
  Picture.paint(from.width, from.height, (x, y) =>
    from.at(x, y).map((value, channel) => value + (to.at(x, y)[channel] - value) * share(x, y)),
  );

const VERTEX =
  "attribute vec2 at; varying vec2 _uv; void main() { _uv = at * 0.5 + 0.5; gl_Position = vec4(at, 0, 1); }";

/**
 * Draws gl-transitions straight from their contract, as GLSL ES 1.00 with bare WebGL. `map` is for any sampler of
 * their own. `compile` gives a function from a progress to the picture.
 */
export function createReference(from: Picture, to: Picture, map: Picture) {
  const { width, height } = from;
  const gl = Object.assign(document.createElement("canvas"), { width, height }).getContext("webgl2", {
    antialias: false,
  });
  [from, to, map].forEach((picture, unit) => {
    gl.activeTexture(gl.TEXTURE0 + unit);
    gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, picture.width, picture.height, 0, gl.RGBA, gl.UNSIGNED_BYTE, picture.data);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
    for (const wrap of [gl.TEXTURE_WRAP_S, gl.TEXTURE_WRAP_T]) gl.texParameteri(gl.TEXTURE_2D, wrap, gl.CLAMP_TO_EDGE);
  });
  gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
  gl.bufferData(gl.ARRAY_BUFFER, Float32Array.of(-1, -1, 3, -1, -1, 3), gl.STATIC_DRAW);
  gl.enableVertexAttribArray(0);
  gl.vertexAttribPointer(0, 2, gl.FLOAT, false, 0, 0);

  function compile({ glsl, paramsTypes, defaultParams }) {
    const fragment = `precision highp float; varying vec2 _uv; uniform float progress, ratio; uniform highp sampler2D _from, _to;
vec4 getFromColor(vec2 uv) { return texture2D(_from, uv); }
vec4 getToColor(vec2 uv) { return texture2D(_to, uv); }
${glsl}
void main() { gl_FragColor = transition(_uv); }`;
    const program = gl.createProgram();
    for (const source of [VERTEX, fragment]) {
      const shader = gl.createShader(source === VERTEX ? gl.VERTEX_SHADER : gl.FRAGMENT_SHADER);
      gl.shaderSource(shader, source);
      gl.compileShader(shader);
      gl.attachShader(program, shader);
    }
    gl.linkProgram(program);
    gl.useProgram(program);
    const at = (name) => gl.getUniformLocation(program, name);
    for (const [name, unit] of Object.entries({ _to: 1, luma: 2, displacementMap: 2 })) gl.uniform1i(at(name), unit);
    for (const [name, value] of Object.entries(defaultParams)) {
      const numbers = [value].flat().map(Number);
      gl[`uniform${numbers.length}${/^[ib]/.test(paramsTypes[name]) ? "i" : "f"}v`](at(name), numbers);
    }
    gl.uniform1f(at("ratio"), width / height);
    return (progress: number) => {
      const picture = new Picture(width, height);
      gl.uniform1f(at("progress"), progress);
      gl.drawArrays(gl.TRIANGLES, 0, 3);
      gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, picture.data);
      return picture;
    };
  }
  return { compile, dispose: () => gl.getExtension("WEBGL_lose_context").loseContext() };
}
