import { garden } from "./garden.js";
import { grove } from "./grove.js";
import { World } from "./World.js";

export type { World };

export const createGarden = (): World => new World(garden);

export const createGrove = (): World => new World(grove);
