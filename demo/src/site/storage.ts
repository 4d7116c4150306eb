// A browser can forbid storage, and then even asking for it throws. The site works on, and forgets.

const PREFIX = "three-screenfx:";

/** What was stored on any page of the site, or null. */
export function recall(name: string): string | null {
  try {
    return localStorage.getItem(PREFIX + name);
  } catch {
    return null;
  }
}

export function remember(name: string, value: string): void {
  try {
    localStorage.setItem(PREFIX + name, value);
  } catch {}
}
