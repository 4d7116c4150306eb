import { checkNumber, type Named, refuse } from "./checks.js";
import type { Easing } from "./easings.js";

/** What every command takes. */
export interface CommandOptions {
  /** How long it takes, in seconds. 0 takes effect at once. @defaultValue the controller's */
  duration?: number;
  /** A function from time to progress, both from 0 to 1. @defaultValue the controller's */
  easing?: Easing;
  /** Aborting it ends the command as `"interrupted"`. */
  signal?: AbortSignal;
}

/** Throws for a bad or unknown option. The command checks the values of its `ownOptions` itself. */
export function checkCommandOptions(owner: Named, options: CommandOptions, ownOptions: string[]): void {
  if (typeof options !== "object" || !options) refuse(owner, "options", "an object", options);
  const known = ["duration", "easing", "signal", ...ownOptions];
  const unknown = Object.keys(options).find((key) => !known.includes(key));
  // A command that serves as a listener is given an event, of the DOM, React or three.
  const isEvent = "type" in options && "target" in options;
  if (unknown && !isEvent) {
    throw new TypeError(`${owner.name}: this command has no option "${unknown}", only ${known.join(", ")}`);
  }
  const { duration, easing, signal } = options;
  if (duration !== undefined) checkNumber(owner, "duration", duration);
  if (easing !== undefined) {
    if (typeof easing !== "function") refuse(owner, "easing", "a function", easing);
    checkNumber(owner, "easing(0.5)", easing(0.5));
  }
  if (signal !== undefined && typeof signal?.aborted !== "boolean") refuse(owner, "signal", "an AbortSignal", signal);
}
