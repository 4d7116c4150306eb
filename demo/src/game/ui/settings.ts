import type { ScreenFx } from "three-screenfx";
import { find } from "../../site/find";
import { recall, remember } from "../../site/storage";
import { recallFlashing, rememberFlashing, warnOfFlashing } from "../../site/warnOfFlashing";

/** The menu's sliders, which are remembered. Flashes stay at 0 until the visitor allows them. */
export function bindSettings(fx: ScreenFx, stage: HTMLElement): void {
  const blur = find<HTMLInputElement>("#blur");
  const motion = find<HTMLInputElement>("#motion");
  const flashes = find<HTMLInputElement>("#flashes");
  // The strengths start lower for a visitor who prefers reduced motion.
  const defaults = new Map([
    [blur, fx.pause.sigma],
    [motion, fx.strength.motion],
    [flashes, fx.strength.flashes],
  ]);

  function apply(): void {
    fx.pause.sigma = blur.valueAsNumber;
    fx.strength.motion = motion.valueAsNumber;
    fx.strength.flashes = flashes.valueAsNumber;
    find<HTMLButtonElement>("#invert").disabled = fx.strength.flashes === 0;
    find<HTMLButtonElement>("#glitch").disabled = fx.strength.flashes === 0 || fx.strength.motion === 0;
  }

  function load(): void {
    for (const [slider, value] of defaults) slider.value = recall(slider.id) ?? String(value);
    const allowed = recallFlashing();
    if (!allowed) flashes.value = "0";
    // It was answered in the menu, or on another page.
    if (allowed !== null) stage.querySelector(".cover")?.remove();
    // After Back, WebKit resets each slider to its default.
    for (const slider of defaults.keys()) slider.defaultValue = slider.value;
    apply();
  }

  for (const slider of defaults.keys()) {
    slider.addEventListener("input", () => {
      remember(slider.id, slider.value);
      if (slider === flashes) rememberFlashing(flashes.valueAsNumber > 0);
      load();
    });
  }
  warnOfFlashing(stage).then(load);
  load();
  // Back can bring the page back as it was left, after the answer has changed on another.
  addEventListener("pageshow", load);
}
