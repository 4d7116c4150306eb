import type { Description } from "../Description";
import { number } from "../settings/fields";
import type { Stage } from "../stage/Stage";
import { duration, reducedMotion } from "./common";

export function blur({ fx: { pause } }: Stage): Description {
  const sigma = number(0, 128, 0.1);
  pause.connect();
  return {
    title: "Pause blur",
    summary: "A true Gaussian in linear light, smooth from 0 to 128 pixels, with a controller that stops game time.",
    hint: "Escape or a gamepad's Start toggles the pause.",
    setUp: ["fx.pause.connect();"],
    sections: [
      { title: "GaussianBlurEffect", owner: pause.effect, code: "fx.pause.effect", fields: { sigma } },
      {
        title: "PauseController",
        owner: pause,
        code: "fx.pause",
        prefix: "pause.",
        fields: { sigma, duration, reducedMotion },
      },
    ],
    opening: "sigma=8&split=0.5",
    commands: {
      "toggle()": { code: "await fx.pause.toggle();", run: () => pause.toggle() },
      "pause()": { code: "await fx.pause.pause();", run: () => pause.pause() },
      "resume()": { code: "await fx.pause.resume();", run: () => pause.resume() },
      "hold() for 2 s": { code: "setTimeout(fx.pause.hold(), 2000);", run: () => setTimeout(pause.hold(), 2000) },
    },
  };
}
