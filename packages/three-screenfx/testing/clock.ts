// A game loop for the unit tests.

interface Updatable {
  update(delta: number): boolean;
}

export const FRAME_RATES = [30, 60, 144];

/** Lets promise callbacks run, as they do between two real frames. */
export async function betweenFrames(): Promise<void> {
  for (let turn = 0; turn < 24; turn++) await null;
}

/** Lets `seconds` pass at once, in frames too short to be hitches. Returns whether any changed the picture. */
export function elapse(subject: Updatable, seconds: number): boolean {
  const frames = Math.ceil(seconds / 0.1) || 1;
  return Array.from({ length: frames }, () => subject.update(seconds / frames)).includes(true);
}

/** Runs whole frames until `seconds` have passed, and returns what `read` gave after each. */
export async function advance<Value>(subject: Updatable, seconds: number, rate = 60, read?: () => Value) {
  const values: (Value | undefined)[] = [];
  for (let frame = 0; frame < seconds * rate - 1e-6; frame++) {
    await betweenFrames();
    elapse(subject, 1 / rate);
    values.push(read?.());
  }
  await betweenFrames();
  return values as Value[];
}

/** An object whose `outcome` is "pending", and then what the promise resolved or rejected with. */
export function watch(promise: Promise<unknown>): { outcome: unknown } {
  const state = { outcome: "pending" as unknown };
  const note = (outcome: unknown) => Object.assign(state, { outcome });
  promise.then(note, note);
  return state;
}

/** The largest change from one value to the next. */
export function largestStep(values: number[]): number {
  return Math.max(...values.slice(1).map((value, index) => Math.abs(value - values[index])));
}

/** The most runs in one direction that any second of per-frame values holds. */
export function mostSwings(values: number[], rate = 60): number {
  const ways = values.slice(1).map((value, index) => Math.sign(value - values[index]));
  const swingsFrom = (start: number) =>
    ways
      .slice(start, start + rate)
      .filter(Boolean)
      .filter((way, index, moves) => way !== moves[index - 1]).length;
  return Math.max(...ways.map((_, start) => swingsFrom(start)));
}
