import type { Controller } from "three-screenfx";
import { assignTo } from "../code/assignments";
import { Choice, optionsFor } from "../settings/Choice";
import { declaredFields, type Hints } from "../settings/declaredFields";
import { Section } from "../settings/Section";
import type { SectionDefinition } from "../settings/SectionDefinition";

type Extras = Partial<SectionDefinition> & { hints?: Hints };

export const DURATION = { end: 5, step: 0.005 };
export const SEED = { start: 0, end: 999, step: 1 };

/** The declared properties of the object that code reaches by `path`. */
export const sectionFor = (path: string, owner: object, { hints, ...extras }: Extras = {}): Section =>
  new Section({ title: path, owner, fields: declaredFields(owner, hints), write: assignTo(path), ...extras });

/** An effect's own properties. */
export const lookSection = (path: string, effect: object, extras: Extras): Section =>
  sectionFor(path, effect, { isLook: true, ...extras });

/** A controller's properties. */
export function controllerSection(path: string, controller: Controller, extras: Extras = {}): Section {
  const reducedMotion = new Choice(optionsFor(["auto", true, false]));
  const hints = { reducedMotion, duration: DURATION, hold: DURATION, ...extras.hints };
  return sectionFor(path, controller, { ...extras, hints });
}
