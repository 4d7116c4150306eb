import { garden } from "./garden";
import { grove } from "./grove";
import { World } from "./World";

export type { World };

export const createGarden = (): World => new World(garden);

export const createGrove = (): World => new World(grove);
