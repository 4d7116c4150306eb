import type { Assignment } from "../settings/SectionDefinition";

/** A `write` that sets each property of the object at `path`. */
export const assignTo =
  (path: string) =>
  (changed: Assignment[]): string[] =>
    changed.map(([property, code]) => `${path}.${property} = ${code};`);

export function objectLiteral(changed: Assignment[]): string {
  const entries = changed.map(([property, code]) => `${property}: ${code}`);
  if (entries.length === 0) return "{}";
  return entries.length > 3 ? `{\n  ${entries.join(",\n  ")},\n}` : `{ ${entries.join(", ")} }`;
}
