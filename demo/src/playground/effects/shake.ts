import type { Command, Description } from "../Description";
import { controllerSection, DURATION, lookSection, SEED } from "../parts/sections";
import { strengthSection } from "../parts/strengthSection";
import { seconds } from "../settings/fields";
import type { Stage } from "../stage/Stage";

export function describe({ fx: { shake, time, strength } }: Stage): Description {
  const hit = (code: string, run: () => unknown): Command => ({
    code,
    // Hits add to a standing level, so that stays.
    get fromRest() {
      return shake.level === 0;
    },
    run,
  });
  return {
    title: "Shake",
    summary: "Shakes, kicks and punches the picture. It shows no border, and never touches your camera.",
    hint: "Presses add up. fx.time gives a hit its weight.",
    sections: [
      // Setting `level` sets `trauma`, so an address must apply it first.
      controllerSection("fx.shake", shake, { hints: { decay: { end: 5 } }, preview: ["level"] }),
      lookSection("fx.shake.effect", shake.effect, {
        hints: { time: seconds, seed: SEED, offset: { start: -0.25, end: 0.25 } },
        preview: ["trauma", "offset", "zoom", "time"],
      }),
      controllerSection("fx.time", time, {
        prefix: "time.",
        hints: { scale: { end: 2 }, rampIn: DURATION, rampOut: DURATION, reducedMotion: null },
      }),
      strengthSection(strength, "motion"),
    ],
    opening: "trauma=0.5&time=2.39&split=0.3",
    shows: () => shake.effect.active,
    commands: {
      "add(0.4)": hit("fx.shake.add(0.4);", () => shake.add(0.4)),
      "add(1)": hit("fx.shake.add(1);", () => shake.add(1)),
      "kick()": hit("fx.shake.kick([0, -0.03]);", () => shake.kick([0, -0.03])),
      "punch()": hit("fx.shake.punch(0.1);", () => shake.punch(0.1)),
      "time.hitStop()": { code: "fx.time.hitStop(0.2);", needsTime: true, run: () => time.hitStop(0.2) },
      "time.slow()": { code: "fx.time.slow(0.2);", needsTime: true, run: () => time.slow(0.2) },
    },
  };
}
