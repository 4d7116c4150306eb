import type { Description } from "../Description";
import { controllerSection, lookSection } from "../parts/sections";
import type { Stage } from "../stage/Stage";

export function describe({ fx: { pause } }: Stage): Description {
  pause.connect();
  return {
    title: "Pause blur",
    summary: "A true Gaussian in linear light, smooth from 0 to 128 pixels, with a controller that stops game time.",
    hint: "Escape or a gamepad's Start toggles the pause, which is when dim shows.",
    setUp: ["fx.pause.connect();"],
    sections: [
      lookSection("fx.pause.effect", pause.effect, { preview: ["sigma"] }),
      controllerSection("fx.pause", pause, { prefix: "pause." }),
    ],
    opening: "sigma=8&split=0.5",
    shows: () => pause.effect.active,
    commands: {
      "toggle()": { code: "fx.pause.toggle();", run: () => pause.toggle() },
      "pause()": { code: "fx.pause.pause();", run: () => pause.pause() },
      "resume()": { code: "fx.pause.resume();", run: () => pause.resume() },
      "hold() for 2 s": { code: "setTimeout(fx.pause.hold(), 2000);", run: () => setTimeout(pause.hold(), 2000) },
    },
  };
}
