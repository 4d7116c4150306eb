const PREFIX = "three-screenfx:";

/** What a browser would not store, as where storage is forbidden or full. It lasts as long as the page. */
const unstored = new Map<string, string>();

/** What was remembered on any page of the site, or null. */
export function recall(name: string): string | null {
  try {
    return unstored.get(name) ?? localStorage.getItem(PREFIX + name);
  } catch {
    return null;
  }
}

export function remember(name: string, value: string): void {
  try {
    localStorage.setItem(PREFIX + name, value);
    unstored.delete(name);
  } catch {
    unstored.set(name, value);
  }
}
