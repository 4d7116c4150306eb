import { RenderPass } from "postprocessing";
import { IcosahedronGeometry, Mesh, MeshStandardMaterial, Object3D, PlaneGeometry, PointLight, Scene } from "three";
import { PortalEffect, ScreenFx, ScreenFxPass } from "three-screenfx";
import { type Bench, median } from "./Bench.js";
import { compare } from "./effectCases.js";
import type { Row } from "./Row.js";

/** A lit ball before `layers` see-through walls that each fill the view. */
export function createScene(layers: number, lights: number): Scene {
  const scene = new Scene();
  const wall = new MeshStandardMaterial({ transparent: true, opacity: 0.5 });
  scene.add(new Mesh(new IcosahedronGeometry(1, 3), new MeshStandardMaterial()).translateZ(-4));
  for (let layer = 0; layer < layers; layer++)
    scene.add(new Mesh(new PlaneGeometry(99, 99), wall).translateZ(-6 - layer));
  for (let light = 0; light < lights; light++) scene.add(new PointLight(0xffffff, 9).translateX(light - 2));
  return scene;
}

export async function* livePortal(bench: Bench): AsyncGenerator<Row> {
  const { camera } = bench;
  const scene = createScene(3, 4);
  const ours = bench.composer([new ScreenFxPass(camera, new PortalEffect({ radius: 0.267, source: { scene } }))]);
  yield compare(
    bench,
    "Portal",
    "a live scene",
    ours,
    "that scene in full",
    bench.composer([new RenderPass(scene, camera)]),
  );
}

/** The time of our own JavaScript, which no copy bounds. */
export async function* onTheCpu(bench: Bench): AsyncGenerator<Row> {
  const [copy] = await bench.race();
  const fx = new ScreenFx(bench.camera).addTo(bench.renderer);
  const render = (): void => {
    fx.update(1 / 60);
    fx.draw();
  };
  yield { group: "CPU", name: "an idle frame", ours: bench.timeBlock({ render }, 20_000, false), copy };

  // Drawing is left out, so that only the work of placing and listing them is timed.
  const gl = bench.renderer.getContext();
  const scene = new Scene();
  gl.drawArrays = () => {};
  for (const count of [256, 1024]) {
    while (scene.children.length < count) {
      const index = scene.children.length;
      const target = new Object3D().translateX((index % 32) - 16).translateY(((index * 0.618) % 1) * 16 - 8);
      scene.add(target.translateZ(-20 - (index % 7)));
      fx.barriers.add({ target, worldRadius: 0.4 });
    }
    const move = (): void => {
      // Swaying changes their order in depth.
      scene.rotation.z += 0.001;
      scene.rotation.y = 0.05 * Math.sin(9 * scene.rotation.z);
      render();
    };
    const time = (): number => {
      // Waiting for the GPU first keeps its queue out of the time.
      bench.timeBlock({ render }, 1);
      const began = performance.now();
      for (let frame = 0; frame < 20; frame++) move();
      return (performance.now() - began) / 20;
    };
    yield { group: "CPU", name: `${count} moving shields`, ours: median(Array.from({ length: 15 }, time)), copy };
  }
  Reflect.deleteProperty(gl, "drawArrays");
  fx.dispose();
}
