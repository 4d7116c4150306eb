import type { Setting } from "./Setting";

/** Applies the settings in a query string. Returns a sentence about each one that it could not read. */
export function readQuery(settings: Setting[], query: string): string[] {
  const problems: string[] = [];
  for (const [name, text] of new URLSearchParams(query)) {
    const setting = settings.find((candidate) => candidate.name === name);
    try {
      if (!setting) throw new Error("this page has no such setting");
      const value = setting.field.fromText(text);
      if (value === undefined) throw new Error(`it must be ${setting.field.expected}`);
      setting.value = value;
    } catch (error) {
      problems.push(`“${name}=${text}” in the address was left out: ${(error as Error).message}.`);
    }
  }
  return problems;
}

/** A query string of the settings whose text is not what `usual` has for them. */
export function writeQuery(settings: Setting[], usual: Map<Setting, string | undefined>): string {
  const query = new URLSearchParams();
  for (const setting of settings) {
    const { name, text } = setting;
    if (text !== undefined && text !== usual.get(setting)) query.set(name, text);
  }
  return String(query).replaceAll("%2C", ",");
}
