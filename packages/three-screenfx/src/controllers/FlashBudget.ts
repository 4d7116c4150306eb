/** One change of the picture, which may take many frames. Two opposing swings make a flash. */
export interface Swing {
  /** When it began and last moved, on the budget's clock. */
  start: number;
  end: number;
  /** How many times it can turn one pixel. */
  changes: number;
  /** What made it. */
  source: object;
  /** How many frames had been drawn as it began. */
  draws: number;
  /** Whether it takes a hit out to its peak. */
  isHit: boolean;
  /** Whether it, or the way back from it, can turn a pixel twice. */
  doublesBack?: boolean;
  /** The swing in which the hits that shared this one die away. */
  back?: Swing;
}

/** WCAG 2.3.1 allows three flashes in any second. */
const MOST_SWINGS = 6;

/** A second, and a margin for frames that are shown late. */
const WINDOW = 1.02;

/** Swings older than this are about to expire, so they count as room for what comes next. */
const NEARLY_EXPIRED = 0.95;

/** A longer gap after an update means that the game has stopped calling it. */
const SLEEP = 0.1;

/** A swing that rests for no longer than this is still under way: the eye does not see it stop. */
const BRIEF_REST = 0.05;

/** How long a wave or a strong shake stays strong enough to count. */
const FLASH_SECONDS = 0.5;

/** Whether it took a hit to its peak, from which that has yet to come back. */
const isOut = ({ isHit, back }: Swing): boolean => isHit && !back;

/**
 * The swings of one picture in the last second, whichever controllers made them. A controller joins by declaring its
 * `flashLevel` and changing its effect through `show`.
 */
export class FlashBudget {
  /** Counts frames, so that each controller can tell whether another has already begun this one. */
  frame = 0;
  /** Counts those in which time passed. */
  realFrames = 0;
  /** False between frames, when a change belongs to the frame to come. */
  isUpdating = false;
  /** The last frame in which an effect was changing the picture by itself. That leaves no room for a further hit. */
  flickerFrame = -2;
  /** The last frame in which a transition hid the whole picture while it loaded. */
  coveredFrame = -1;
  #swings: Swing[] = [];
  #lastMoved: Swing | null = null;
  #lastHit: Swing | undefined;
  #time = 0;
  #frameLength = 1 / 60;
  #wallTime = 0;
  #hasSlept = false;

  /** `countDraws` tells frames apart in a game that draws them without an update. */
  constructor(readonly countDraws = (): number => 0) {}

  /** When a change that is made now will be seen, in seconds. */
  get now(): number {
    return this.isUpdating ? this.#time : this.#time + this.#frameLength;
  }

  beginFrame(seconds: number): void {
    this.frame++;
    if (seconds > 0) this.realFrames++;
    // The delta that follows a sleep may or may not include it.
    this.#time += this.#hasSlept ? Math.min(seconds, this.#frameLength) : seconds;
    this.#hasSlept = false;
    if (seconds > 0 && seconds <= SLEEP) this.#frameLength = seconds;
    if (this.#lastMoved && !this.holds(this.#lastMoved)) this.#lastMoved = null;
    if (this.#lastMoved) this.#wallTime = performance.now();
  }

  /** Lets the time pass that went by with no update. Call it when a controller starts from rest. */
  catchUp(): void {
    const slept = (performance.now() - this.#wallTime) / 1000;
    if (!this.#lastMoved || slept < SLEEP) return;
    this.#time += slept;
    this.#wallTime += slept * 1000;
    this.#hasSlept = true;
  }

  /** Whether it is within the last second. */
  holds(swing: Pick<Swing, "end">): boolean {
    return swing.end > this.now - WINDOW;
  }

  /** Whether it is within the last second, and not about to expire. */
  isRecent(swing: Pick<Swing, "end"> | undefined): boolean {
    return swing !== undefined && swing.end > this.now - NEARLY_EXPIRED;
  }

  /**
   * The room to leave for turns of a pixel that no one swing makes. Swings of two sources that overlap can add one. So
   * can those that double back, if there is an overlap or there are more than `tolerated` of them.
   */
  marginFor(source: object, tolerated: number): number {
    const recent = this.#swings.filter((swing) => this.isRecent(swing));
    const slack = this.#frameLength + BRIEF_REST;
    // A hit that is still out will come back over whatever follows it.
    const reaches = (swing: Swing, time: number): boolean => time <= swing.end + slack || isOut(swing);
    const later = [...recent, { start: this.now, source }];
    const overlaps = recent.some((a) =>
      later.some((b) => a.source !== b.source && a.start <= b.start && reaches(a, b.start)),
    );
    const turns = recent.filter(({ doublesBack }) => doublesBack).length;
    return Number(overlaps) + Number(turns > (overlaps ? 0 : tolerated));
  }

  /** Whether more of this swing is no new change: it has hardly rested, or nothing else has moved since. */
  isUnderWay(swing: Swing): boolean {
    return swing.end >= this.now - this.#frameLength - BRIEF_REST || (swing === this.#lastMoved && this.holds(swing));
  }

  /** Whether it began in the frame that is being made. */
  isOfThisFrame(swing: Swing | undefined): boolean {
    return swing?.draws === this.countDraws() && Math.abs(swing.start - this.now) < this.#frameLength / 2;
  }

  /** The swing of a hit that began in this frame, if any. Hits in the same frame are one change of the picture. */
  get sharedHit(): Swing | undefined {
    return this.isOfThisFrame(this.#lastHit) ? this.#lastHit : undefined;
  }

  /** Whether a new hit has to be softened, because the jumps of a flicker that is under way cannot be refused. */
  get isFlickering(): boolean {
    return this.frame - this.flickerFrame <= 1 && !this.sharedHit;
  }

  /** Whether `cost` more swings fit, and leave room for `spare` more soon after. */
  hasRoom(cost: number, spare: number): boolean {
    const count = (seconds: number): number =>
      this.#swings.reduce((sum, { end, changes }) => sum + (end > this.now - seconds ? changes : 0), 0);
    return count(WINDOW) + cost <= MOST_SWINGS && count(NEARLY_EXPIRED) + cost + spare <= MOST_SWINGS;
  }

  /** Charges a hit that cannot be steered once it has begun, as one whole flash. Returns nothing if there is no room. */
  admitFlash(): Swing | undefined {
    // It leaves room for a pause, and for the return of a hit that it shares or that is still out.
    const isOwed = this.sharedHit || this.#swings.some((swing) => isOut(swing) && this.isRecent(swing));
    const [cost, spare] = [this.sharedHit ? 1 : 2, isOwed ? 2 : 1];
    if (!this.hasRoom(cost, this.isFlickering ? Infinity : spare)) return;
    const out = this.sharedHit ? undefined : this.spend(this, true);
    const back = this.spend(this);
    back.end += FLASH_SECONDS;
    if (out) Object.assign(out, { end: back.end, back });
    return back;
  }

  /** Records a new swing, whether or not it fits. */
  spend(source: object, isHit = false): Swing {
    const swing = { start: this.now, end: this.now, changes: 1, source, draws: this.countDraws(), isHit };
    if (isHit) this.#lastHit = swing;
    this.#swings = [...this.#swings.filter((each) => this.holds(each)), swing];
    this.extend(swing);
    return swing;
  }

  /** Records that a swing has moved on. */
  extend(swing: Swing): void {
    swing.end = Math.max(swing.end, this.now);
    if (!this.#lastMoved) this.#wallTime = performance.now();
    this.#lastMoved = swing;
  }
}
