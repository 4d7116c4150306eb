import type { Field } from "./fields";

/** A property's name, and its value as code. */
export type Assignment = [property: string, code: string];

/** For each property that others can override: why it has no effect now, or false while it has one. */
export type Reasons = Record<string, () => string | false>;

export interface SectionDefinition {
  title: string;
  owner: object;
  fields: Record<string, Field>;
  /** Whether its properties show only while the effect is in sight. */
  isLook?: boolean;
  /** Put before its names in the address, where they would clash with another section's. */
  prefix?: string;
  /** The properties that a game leaves to commands. The page sets them only to hold the effect in sight. */
  preview?: string[];
  unused?: Reasons;
  /** Writes code that sets the properties that are not at their defaults. Without it, the section is left out. */
  write?(changed: Assignment[]): string[];
  /** The import statements that this code needs. */
  imports?(): string[];
  /** As `write`, for the preview's properties, where `write` does not suit them. */
  writePreview?(changed: Assignment[]): string[];
}
