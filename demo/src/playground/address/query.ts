import type { Setting } from "../settings/Setting";
import { VERSION_1_PAGES } from "./version1";

/** It lists every setting, so that a later change of a default cannot change what an address shows. */
export const VERSION = "2";

export interface Reading {
  /** A sentence about each setting that could not be read. */
  problems: string[];
  /** Names that are not settings. Other sites add their own to a link, so these are no error. */
  foreign: string[];
}

/** Applies a query's settings in the page's own order. `settings` is asked afresh, since one setting can bring others. */
export function applyQuery(settings: () => Setting[], query: string | URLSearchParams): Reading {
  const unread = new Map(new URLSearchParams(query));
  const problems: string[] = [];
  for (let index = 0; index < settings().length; index++) {
    const setting = settings()[index];
    const text = unread.get(setting.name);
    unread.delete(setting.name);
    // A default that follows other settings stops doing so once it is set.
    if (text === undefined || text === setting.text) continue;
    try {
      const value = setting.field.fromText(text);
      if (value === undefined) throw new Error(`it must be ${setting.field.expected}`);
      setting.value = value;
    } catch (error) {
      problems.push(`“${setting.name}=${text}” in the address was left out: ${(error as Error).message}.`);
    }
  }
  return { problems, foreign: [...unread.keys()] };
}

/** Applies the address of the playground `page`, of any version. */
export function readAddress(page: string, settings: () => Setting[], search: string): Reading {
  const query = new URLSearchParams(search);
  const version = query.get("v") ?? "1";
  query.delete("v");
  const isOld = version === "1" && settings().some(({ name }) => query.has(name));
  const leftOut = new URLSearchParams(isOld ? VERSION_1_PAGES[page] : "");
  const reading = applyQuery(settings, new URLSearchParams([...leftOut, ...query]));
  if (version !== "1" && version !== VERSION) {
    reading.problems.unshift(
      `This page reads addresses up to v=${VERSION}, so “v=${version}” may not open as it was made.`,
    );
  }
  return reading;
}

export function writeQuery(settings: Setting[]): string {
  const query = new URLSearchParams({ v: VERSION });
  for (const { name, text } of settings) if (text !== undefined) query.set(name, text);
  return String(query).replaceAll("%2C", ",");
}
