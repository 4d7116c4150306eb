import type { Stage } from "./Stage";

/** Freezes a frame of `stage`'s other world, which the cross-fade then gives way from. */
export function freezeOtherWorld(stage: Stage): void {
  const { effect } = stage.fx.crossFade;
  const { progress } = effect;
  // Ending the last cross-fade keeps it out of the new frame.
  effect.progress = 1;
  effect.freeze();
  stage.draw(stage.otherWorld);
  effect.progress = progress;
}

/** Returns a function to call before each frame, so that a cross-fade that stands midway is between two worlds. */
export function holdCrossFade(stage: Stage): () => void {
  const { crossFade } = stage.fx;
  const { canvas } = stage;
  let frozenFor: unknown[] = [];
  canvas.addEventListener("webglcontextrestored", () => (frozenFor = []));
  return () => {
    const isHeld = crossFade.effect.active && !crossFade.running;
    const view = isHeld ? [stage.scene, canvas.width, canvas.height] : [];
    if (view.some((part, index) => part !== frozenFor[index])) freezeOtherWorld(stage);
    frozenFor = view;
  };
}
