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

/** The most swings that any second of per-frame values holds. A swing runs one way, by more than `least`. */
export function mostSwings(values: number[], rate: number, least: number): number {
  const frames: number[] = [];
  let [way, low, high] = [0, values[0], values[0]];
  values.forEach((value, frame) => {
    [low, high] = [Math.min(low, value), Math.max(high, value)];
    const turn = way <= 0 && value - low > least ? 1 : way >= 0 && high - value > least ? -1 : 0;
    if (turn === 0) return;
    [way, low, high] = [turn, value, value];
    frames.push(frame);
  });
  return Math.max(0, ...frames.map((start) => frames.filter((frame) => frame >= start && frame < start + rate).length));
}
