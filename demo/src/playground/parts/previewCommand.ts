import { objectLiteral } from "../code/assignments";
import type { Command } from "../Description";
import type { Section } from "../settings/Section";

/** A command that is given the preview's values, so that it plays what the visitor has tuned. */
export function previewCommand(path: string, { settings }: Section, call: (values: object) => unknown): Command {
  const held = settings.filter(({ isPreview }) => isPreview);
  return {
    get code() {
      return `${path}(${objectLiteral(held.map(({ property, field, kept }) => [property, field.toCode(kept)]))});`;
    },
    fromRest: true,
    run: () => call(Object.fromEntries(held.map(({ property, field, kept }) => [property, field.toLive(kept)]))),
  };
}
