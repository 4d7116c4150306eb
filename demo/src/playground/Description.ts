import type { Vector2 } from "three";
import type { Section } from "./settings/Setting";
import type { Stage } from "./stage/Stage";

/** A button that runs one of the controller's commands. */
export interface Command {
  code: string;
  run(): unknown;
}

/** All that sets one effect's page apart from the others. */
export interface Description {
  title: string;
  summary: string;
  /** How to play with the picture itself. */
  hint?: string;
  /** Whether it stays hidden until the visitor has been warned. */
  flashes?: boolean;
  /** Code that the sections rely on. */
  setUp?: string[];
  sections: Section[];
  /** The settings that the page opens with, as a query string. */
  opening: string;
  /** The first is the one that the copied code shows until another is pressed. */
  commands: Record<string, Command>;
  /** Called with the uv of a press on the picture, and of each move until its release. */
  onDrag?(at: Vector2, isPress: boolean): void;
}

export type Describe = (stage: Stage) => Description;
