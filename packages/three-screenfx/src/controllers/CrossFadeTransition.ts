import type { CommandOptions } from "../core/commands.js";
import type { Outcome } from "../core/Tween.js";
import type { Numbers } from "./Controller.js";
import { CoverTransition, type CoverTransitionOptions } from "./CoverTransition.js";
import { SwingMeter } from "./SwingMeter.js";

interface CrossFade {
  progress: number;
  freeze(): void;
  /** @internal */
  readonly isFrozen?: boolean;
  /** @internal */
  readonly isCompiling?: boolean;
  /** @internal */
  readonly error?: unknown;
}

/** If this many updates pass and no frame is frozen, nothing is drawing the effect. The level must load all the same. */
const MOST_UNDRAWN_UPDATES = 10;

const ALMOST_CLEAR = 1 - 1e-6;

/** Covers the view with a frozen frame: `close` freezes it at once, and `open` gives way to the live picture. */
export class CrossFadeTransition<Driven extends CrossFade = CrossFade> extends CoverTransition<Driven> {
  constructor(effect: Driven, options: CoverTransitionOptions = {}) {
    super(effect, options, "CrossFadeTransition");
  }

  protected override cover(options: CommandOptions): Promise<Outcome> {
    const { effect } = this;
    effect.freeze();
    // Freezing changes no pixel, but whatever comes after it is a new change of the picture.
    this.meter = new SwingMeter();
    this.overrides.restore();
    this.restyle(options);
    let updates = 0;
    const show = (): boolean => {
      if (effect.error) throw effect.error;
      return effect.isFrozen ? !effect.isCompiling : ++updates > MOST_UNDRAWN_UPDATES;
    };
    const onAbort = (): unknown => effect.error && this.reset();
    return this.run({ id: "freeze", duration: 0, signal: options.signal, show, onAbort });
  }

  protected override uncover(options: CommandOptions): Promise<Outcome> {
    this.restyle(options);
    return this.slide({ progress: 1 }, 1 - this.effect.progress, options);
  }

  /** At 1 the effect frees its frozen frame, so it goes there only once the flash budget has agreed. */
  protected override show({ progress }: Numbers): number {
    const share = super.show({ progress: this.isClear ? progress : Math.min(progress, ALMOST_CLEAR) });
    if (share === 1) this.write({ progress });
    return share;
  }

  protected override get isClear(): boolean {
    return this.effect.progress === 1;
  }

  protected override get isShut(): boolean {
    return this.effect.progress === 0;
  }

  protected override reset(): void {
    this.write({ progress: 1 });
  }
}
