// Runs copied code as its reader would: as a module of an empty page, with the packages that it imports.
import { join } from "node:path";
import { demoFolder } from "./fixtures.js";

const imports = {
  three: "./modules/three/build/three.module.js",
  postprocessing: "./modules/postprocessing/build/index.js",
  "three-screenfx": "./modules/three-screenfx/dist/index.js",
  "gl-transitions/gl-transitions.json": "./modules/gl-transitions/gl-transitions.json",
};

/** Turns `page` into an empty one of a size, with `files` served beside it. */
export async function openEmptyPage(page, size, files) {
  await page.setViewportSize(size);
  await page.route("**/pasted/**", (route) => {
    const path = decodeURIComponent(new URL(route.request().url()).pathname.split("/pasted/")[1]);
    if (path.startsWith("modules/")) return route.fulfill({ path: join(demoFolder, `node_${path}`) });
    const served = files.find(({ name }) => name === path);
    if (served) return route.fulfill({ body: served.buffer, contentType: served.mimeType });
    if (path !== "") return route.fulfill({ status: 404 });
    return route.fulfill({
      contentType: "text/html",
      body: `<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,"><body style="margin: 0; overflow: hidden">
        <script type="importmap">${JSON.stringify({ imports })}</script>`,
    });
  });
  await page.goto("pasted/");
}

/** Runs a program in place of the last. The page then has its `fx`, and a function `later` whose body is given. */
export const paste = (page, program, later) =>
  page.evaluate(async (code) => {
    window.renderer?.setAnimationLoop(null);
    document.body.replaceChildren();
    await import(URL.createObjectURL(new Blob([code], { type: "text/javascript" })));
  }, `${program}\nObject.assign(window, { fx, renderer, later() {\n${later}\n} });`);

/** Swaps the stand-in for a game that has the playground's camera and hero, shows a picture, and stands still. */
export function withOwnGame(code, picture) {
  const game = `const renderer = new THREE.WebGLRenderer();
    renderer.setPixelRatio(devicePixelRatio);
    renderer.setSize(innerWidth, innerHeight);
    document.body.append(renderer.domElement);
    const camera = new THREE.PerspectiveCamera(45, innerWidth / innerHeight, 0.5, 150);
    camera.position.set(0, 3.7, 10.4);
    camera.lookAt(0, 1.55, 2.4);
    const hero = new THREE.Object3D().translateY(1.15).translateZ(2.4);
    const scene = new THREE.Scene().add(hero);
    scene.background = await new THREE.TextureLoader().loadAsync("${picture.name}");
    scene.background.colorSpace = THREE.SRGBColorSpace;`;
  return code.replace(/\/\/ YOURS: your renderer.*?\n\n/s, `${game}\n\n`).replace("timer.update().getDelta()", "0");
}

/** The lines that hold the preview, without their comment marks. */
export const previewLinesOf = (code) =>
  code.match(/To hold it as the preview does:\n(.*?)\n\n/s)[1].replace(/^\/\/ /gm, "");

export const commandOf = (code) => code.split("\n\n").at(-1);
