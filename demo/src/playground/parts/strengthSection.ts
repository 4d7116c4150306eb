import type { Strength } from "three-screenfx";
import { declaredFields } from "../settings/declaredFields";
import type { Section } from "../settings/Section";
import { sectionFor } from "./sections";

/** The one of a settings menu's two sliders that scales this page's commands. */
export function strengthSection(strength: Strength, name: "motion" | "flashes"): Section {
  const field = declaredFields(strength)[name];
  // Its default follows the visitor's own wish for less motion, which someone else's address must not undo unasked.
  const toText = (value: unknown): string | undefined =>
    value === field.initialFor?.(strength) ? undefined : field.toText(value);
  return sectionFor("fx.strength", strength, { prefix: "strength.", fields: { [name]: { ...field, toText } } });
}
