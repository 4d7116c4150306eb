/** One change of the picture, which may take many frames. Two opposing swings make a flash. */
export interface Swing {
  /** When it began and last moved, on the budget's clock. */
  start: number;
  end: number;
  /** How many times it can turn one pixel. */
  changes: number;
  /** What made it. */
  source: object;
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

/** In shorter sides. A smaller disc is under WCAG's threshold of area: a quarter of a ninth of a 4:3 view. */
const HARMLESS_RADIUS = 0.108;

/** Hits in the first moment of a strong shake are part of it. */
const FLARE_SECONDS = 0.14;

/** How long a ripple stays bright enough to count. */
const RIPPLE_GLARE_SECONDS = 0.5;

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
  /** Whether a rush has smeared edges into wide slopes, all of which a strong shake would make flicker. */
  isSmeared = false;
  #swings: Swing[] = [];
  #lastMoved: Swing | null = null;
  #lastHit: Swing | undefined;
  #lastHitTime = 0;
  #time = 0;
  #frameLength = 1 / 60;
  #flareTime = -Infinity;
  #wallTime = 0;
  #hasSlept = false;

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
  isRecent(swing: Swing | undefined): boolean {
    return swing !== undefined && swing.end > this.now - NEARLY_EXPIRED;
  }

  /** The room to leave when two sources move at once: swings that overlap can turn a pixel once more between them. */
  marginFor(source: object): number {
    const recent = [
      ...this.#swings.filter((swing) => this.isRecent(swing)),
      { start: this.now, end: Infinity, source },
    ];
    const slack = this.#frameLength + BRIEF_REST;
    return Number(
      recent.some((a) => recent.some((b) => a.source !== b.source && a.start <= b.start && b.start <= a.end + slack)),
    );
  }

  /** Whether more of this swing is no new change: it has hardly rested, or nothing else has moved since. */
  isUnderWay(swing: Swing): boolean {
    return swing.end >= this.now - this.#frameLength - BRIEF_REST || (swing === this.#lastMoved && this.holds(swing));
  }

  /** The swing of a hit that began in this frame, if any. Hits in the same frame are one change of the picture. */
  get sharedHit(): Swing | undefined {
    return Math.abs(this.#lastHitTime - this.now) < this.#frameLength / 2 ? this.#lastHit : undefined;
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

  /** Whether a ripple may cross a disc at full strength. It lights each pixel once, so it is charged as one flash. */
  admitRipple(screenRadius: number): boolean {
    if (screenRadius < HARMLESS_RADIUS) return true;
    this.catchUp();
    // It leaves room for a pause, and for the return of a hit that it shares.
    const [cost, spare] = this.sharedHit ? [1, 2] : [2, 1];
    if (!this.hasRoom(cost, this.isFlickering ? Infinity : spare)) return false;
    if (!this.sharedHit) this.spend(this, true).end += RIPPLE_GLARE_SECONDS;
    this.spend(this).end += RIPPLE_GLARE_SECONDS;
    return true;
  }

  /**
   * Whether a shake may be a strong one. Its swings are too quick to refuse one by one, so there is one a second at most.
   * `mayBegin` is false for one that can only add to a strong shake that has just begun.
   */
  admitFlare(mayBegin: boolean): boolean {
    this.catchUp();
    if (this.now - this.#flareTime < FLARE_SECONDS) return true;
    if (!mayBegin || this.now - this.#flareTime < NEARLY_EXPIRED || !this.admitRipple(Infinity)) return false;
    this.#flareTime = this.now;
    return true;
  }

  /** Records a new swing, whether or not it fits. */
  spend(source: object, isHit = false): Swing {
    const swing = { start: this.now, end: this.now, changes: 1, source };
    if (isHit) [this.#lastHit, this.#lastHitTime] = [swing, this.now];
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
