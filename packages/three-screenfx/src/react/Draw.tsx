import type { ReactNode } from "react";
import { Composer, FindComposer } from "./composer.js";
import { InComposer } from "./InComposer.js";
import { OverCanvas } from "./OverCanvas.js";
import { use } from "./use.js";
import type { PassSettings } from "./usePass.js";

function DrawWhereMounted(settings: PassSettings): ReactNode {
  const state = use(Composer);
  return state ? <InComposer state={state} {...settings} /> : <OverCanvas {...settings} />;
}

/** Has a pass drawn: by the enclosing `<EffectComposer>` if there is one, and otherwise over the canvas. */
export function Draw(settings: PassSettings): ReactNode {
  return (
    <FindComposer>
      <DrawWhereMounted {...settings} />
    </FindComposer>
  );
}
