import type { Vector2 } from "three";
import type { Section } from "./settings/Section";
import type { Stage } from "./stage/Stage";

/** A button that runs one of the controller's commands. */
export interface Command {
  code: string;
  /** What `code` needs of the visitor's game. */
  standIn?: string;
  /** Whether a game gives it once as it starts, and not when something happens. */
  isSetUp?: boolean;
  /** Whether the preview is cleared first, so that the command plays as it would in a game. */
  fromRest?: boolean;
  /** Whether it runs on the game's time, so that the scene must be moving. */
  needsTime?: boolean;
  run(): unknown;
}

/** All that sets one effect's page apart from the others. */
export interface Description {
  title: string;
  summary: string;
  /** How to play with the picture itself. */
  hint?: string;
  /** Who made what is on show, where that is not this project. */
  credit?(): string;
  /** Whether it stays hidden until the visitor has been warned. */
  flashes?: boolean;
  /** Code that comes before the sections' own. */
  setUp?: string[];
  /** A section may come and go with the settings before it. */
  readonly sections: Section[];
  /** The settings that the page opens with, as a query string. */
  opening: string;
  /** Whether the effect is in sight, so that a change to its look would be seen. */
  shows(): boolean;
  /** Whether a command is under way that no controller runs. */
  isPlaying?(): boolean;
  /** Brings it back in sight, where the preview's values are not enough for that. */
  restore?(): void;
  /** The first is the one that the copied code shows until another is pressed. */
  commands: Record<string, Command>;
  /** Called with the uv of a press on the picture, and of each move until its release. */
  onDrag?(at: Vector2, isPress: boolean): void;
  /** Called before each frame. */
  onFrame?(): void;
}

export type Describe = (stage: Stage) => Description | Promise<Description>;
