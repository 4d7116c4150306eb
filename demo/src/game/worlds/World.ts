import { DirectionalLight, Fog, HemisphereLight, Scene, Uniform, Vector3 } from "three";
import { seed } from "../art/random";
import { Sculpture } from "../art/Sculpture";
import { Fall } from "./Fall";
import { addLand } from "./land";
import { addPaving } from "./paving";
import { addRuins } from "./ruins";
import { createSky } from "./sky";
import type { Theme } from "./Theme";

function createSun({ color, from }: Theme["sun"]): DirectionalLight {
  const sun = new DirectionalLight(color);
  sun.target.position.set(0, 0, -10);
  sun.position.set(...from).add(sun.target.position);
  sun.castShadow = true;
  Object.assign(sun.shadow.camera, { left: -28, right: 28, top: 16, bottom: -16, far: 80 });
  // Only the scenery casts shadows and it stands still, so they are drawn once.
  Object.assign(sun.shadow, { autoUpdate: false, needsUpdate: true, radius: 2, normalBias: 0.05, bias: -0.0004 });
  sun.shadow.mapSize.set(2048, 1024);
  return sun;
}

/** The floating islands in one theme. It looks its best with shadow maps on, bloom and neutral tone mapping. */
export class World {
  readonly name: string;
  readonly scene = new Scene();
  readonly sun: DirectionalLight;
  readonly fall: Fall;
  /** A good view for a camera with a 45° field and a far plane of 150. */
  readonly cameraPosition = new Vector3(0, 5.2, 13);
  readonly lookAt = new Vector3(0, 1.2, 1);
  readonly #theme: Theme;
  readonly #ambient: HemisphereLight;
  readonly #fog = new Fog(0, 24, 115);
  readonly #brightness = new Uniform(1);
  readonly #time: Uniform<number>;

  constructor(theme: Theme) {
    seed(7);
    const art = new Sculpture();
    addPaving(art, theme);
    addRuins(art, theme);
    addLand(art, theme);
    const scenery = art.toMesh();
    scenery.castShadow = scenery.receiveShadow = true;

    this.name = theme.name;
    this.#theme = theme;
    this.#time = scenery.material.time;
    this.sun = createSun(theme.sun);
    this.#ambient = new HemisphereLight(theme.ambient.above, theme.ambient.below);
    this.fall = new Fall(theme.fall);
    this.scene.fog = this.#fog;
    this.scene.add(scenery, this.fall, createSky(theme.sky, this.#time, this.#brightness));
    this.scene.add(this.sun, this.sun.target, this.#ambient);
    this.darken(0);
  }

  /** Puts out the sky and the sun, from 0 to 1. Lamps stay lit. */
  darken(share: number): void {
    const { fog, sun, ambient, sky } = this.#theme;
    const brightness = (sky.night ? 0.5 : 0.13) ** share;
    this.#brightness.value = brightness;
    this.#fog.color.set(fog).multiplyScalar(brightness);
    this.sun.intensity = sun.strength * brightness;
    this.#ambient.intensity = ambient.strength * Math.sqrt(brightness);
  }

  update(delta: number): void {
    this.#time.value += delta;
    this.fall.update(delta);
  }
}
