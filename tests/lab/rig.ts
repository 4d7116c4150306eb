import { type Effect, EffectComposer, EffectPass, RenderPass } from "postprocessing";
import * as THREE from "three";
import { EffectComposer as ThreeComposer } from "three/addons/postprocessing/EffectComposer.js";
import { RenderPass as ThreeRenderPass } from "three/addons/postprocessing/RenderPass.js";
import { ScreenFxPass, type StageEffect } from "three-screenfx";
import { type Painter, Picture } from "./Picture.js";
import { gradient } from "./pictures.js";
import { watchGl } from "./watchGl.js";

const rigs = new Set<{ gl: WebGL2RenderingContext; renderer: THREE.WebGLRenderer }>();

interface Composers {
  host: EffectComposer;
  three: ThreeComposer;
  none: null;
  output: null;
}

export interface RigOptions<Kind extends keyof Composers = "host"> {
  width?: number;
  height?: number;
  pixelRatio?: number;
  /** What the scene shows, or null for an empty scene. */
  picture?: Painter | null;
  /** "none" is a plain game, and "output" one that uses `renderer.setEffects`. */
  composer?: Kind;
  halfFloat?: boolean;
  samples?: number;
  /** Further options for the host's composer. */
  buffers?: ConstructorParameters<typeof EffectComposer>[1];
  hiddenExtensions?: string[];
  renderer?: THREE.WebGLRendererParameters;
  camera?: THREE.PerspectiveCamera | THREE.OrthographicCamera;
}

/** An sRGB texture of a `Picture`. */
export function textureOf({ width, height, data }: Picture, settings: Partial<THREE.DataTexture> = {}) {
  const texture = Object.assign(
    new THREE.DataTexture(data, width, height),
    { colorSpace: THREE.SRGBColorSpace },
    settings,
  );
  texture.needsUpdate = true;
  return texture;
}

/** A mesh that fills the view with a texture, behind everything and leaving depth alone. */
export function backdropOf(texture: THREE.Texture) {
  const material = new THREE.ShaderMaterial({
    uniforms: { map: { value: texture } },
    vertexShader: "varying vec2 vUv; void main() { vUv = uv; gl_Position = vec4(position.xy, 0.5, 1.0); }",
    fragmentShader:
      "uniform sampler2D map; varying vec2 vUv; void main() { gl_FragColor = linearToOutputTexel(texture2D(map, vUv)); }",
    depthTest: false,
    depthWrite: false,
  });
  return Object.assign(new THREE.Mesh(new THREE.PlaneGeometry(2, 2), material), {
    frustumCulled: false,
    renderOrder: -1,
  });
}

/** Makes a canvas's context deny that it has these extensions, which then stay off. */
function hideExtensions(canvas, names) {
  const gl = canvas.getContext("webgl2", { antialias: false });
  const getExtension = gl.getExtension.bind(gl);
  gl.getExtension = (name) => (names.includes(name) ? null : getExtension(name));
}

/** Loses a rig's context. Resolves to a function that restores it. */
export async function loseContext({ renderer }: { renderer: THREE.WebGLRenderer }) {
  const after = (type) =>
    new Promise((resolve) => renderer.domElement.addEventListener(type, () => setTimeout(resolve), { once: true }));
  const lost = after("webglcontextlost");
  renderer.forceContextLoss();
  await lost;
  return () => {
    const restored = after("webglcontextrestored");
    renderer.forceContextRestore();
    return restored;
  };
}

/** A renderer, a camera at the origin looking down -z, a scene, and a composer that has its render pass. */
export function createRig<Kind extends keyof Composers = "host">({
  width = 160,
  height = 90,
  pixelRatio = 1,
  picture = gradient,
  composer: kind = "host" as Kind,
  halfFloat = false,
  samples = 0,
  buffers = {},
  hiddenExtensions = [],
  renderer: rendererOptions = {},
  camera = new THREE.PerspectiveCamera(60, width / height, 0.1, 100),
}: RigOptions<Kind> = {}) {
  const canvas = document.body.appendChild(document.createElement("canvas"));
  if (hiddenExtensions.length > 0) hideExtensions(canvas, hiddenExtensions);
  const outputBufferType = kind === "output" ? THREE.HalfFloatType : undefined;
  const renderer = new THREE.WebGLRenderer({ canvas, outputBufferType, ...rendererOptions });
  renderer.setPixelRatio(pixelRatio);
  renderer.setSize(width, height);
  const gl = renderer.getContext() as WebGL2RenderingContext;
  const watch = watchGl(gl);
  const scene = new THREE.Scene();
  const input = picture && Picture.paint(canvas.width, canvas.height, picture);
  const backdrop = input && backdropOf(textureOf(input));
  if (backdrop) scene.add(backdrop);

  let composer = null;
  if (kind === "host") {
    const frameBufferType = halfFloat ? THREE.HalfFloatType : THREE.UnsignedByteType;
    composer = new EffectComposer(renderer, { frameBufferType, multisampling: samples, ...buffers });
    composer.addPass(new RenderPass(scene, camera));
  } else if (kind === "three") {
    composer = new ThreeComposer(renderer);
    composer.addPass(new ThreeRenderPass(scene, camera));
  }

  const rig = {
    renderer,
    gl,
    watch,
    scene,
    camera,
    composer: composer as Composers[Kind],
    backdrop,
    /** The picture that the scene shows. */
    input,
    /** The passes that were added to the renderer, which the game draws after its scene. */
    overlays: [] as ScreenFxPass[],

    /** Adds one of the host's `EffectPass`es, and returns it. */
    addEffects(...effects: Effect[]) {
      const pass = new EffectPass(camera, ...effects);
      composer.addPass(pass);
      return pass;
    },

    /** Adds one of our effects alone, by way of an "EffectPass" or a "ScreenFxPass", and returns it. */
    add<Added extends StageEffect>(way: string, effect: Added) {
      if (way === "EffectPass") rig.addEffects(effect).mainCamera = camera;
      else new ScreenFxPass(camera, effect).addTo(composer);
      return effect;
    },

    /** Makes the scene show another picture than `input`, and returns that. */
    show(painter: Painter) {
      const shown = Picture.paint(canvas.width, canvas.height, painter);
      backdrop.material.uniforms.map.value = textureOf(shown);
      return shown;
    },

    /** What is on the canvas now. */
    read() {
      const result = new Picture(canvas.width, canvas.height);
      renderer.setRenderTarget(null);
      gl.readPixels(0, 0, canvas.width, canvas.height, gl.RGBA, gl.UNSIGNED_BYTE, result.data);
      return result;
    },

    /** Draws a frame over a spoiled canvas, so that drawing nothing cannot pass, and reads it. */
    draw(delta = 0) {
      const clearColor: [number, number, number, number] = gl.getParameter(gl.COLOR_CLEAR_VALUE) ?? [0, 0, 0, 0];
      renderer.setRenderTarget(null);
      gl.clearColor(1, 0, 1, 1);
      gl.clear(gl.COLOR_BUFFER_BIT);
      gl.clearColor(...clearColor);
      watch.draws.length = 0;
      if (composer) composer.render(delta);
      else renderer.render(scene, camera);
      for (const pass of rig.overlays) pass.draw(delta);
      return rig.read();
    },

    /** The last frame's draws that covered the whole view, less the backdrop's. */
    get fullSizeDraws() {
      return watch.draws.filter(([w, h]) => w === canvas.width && h === canvas.height).length - (backdrop ? 1 : 0);
    },
  };
  rigs.add(rig);
  return rig;
}

/** Frees every rig's context. Returns a line for each GL error that was waiting. */
export function disposeRigs() {
  const errors: string[] = [];
  for (const { gl, renderer } of rigs) {
    const error = gl.getError();
    if (error !== gl.NO_ERROR && error !== gl.CONTEXT_LOST_WEBGL) errors.push(`GL error 0x${error.toString(16)}`);
    // First, since three warns when it deletes objects from before a restored context.
    gl.getExtension("WEBGL_lose_context")?.loseContext();
    renderer.dispose();
    renderer.domElement.remove();
  }
  rigs.clear();
  return errors;
}
