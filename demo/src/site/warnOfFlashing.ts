import { element } from "./element";
import { recall, remember } from "./storage";

/** Whether the visitor allows flashing effects, or null if they have not said. */
export function recallFlashing(): boolean | null {
  const answer = recall("flashing");
  return answer === null ? null : answer === "on";
}

export function rememberFlashing(allowed: boolean): void {
  remember("flashing", allowed ? "on" : "off");
}

/**
 * Covers `stage`, a positioned element, with a warning until the visitor answers it, which they do once for the site.
 * Resolves to whether flashing effects may be shown.
 */
export function warnOfFlashing(stage: HTMLElement): Promise<boolean> {
  const answered = recallFlashing();
  if (answered !== null) return Promise.resolve(answered);
  return new Promise((resolve) => {
    const answer = (allowed: boolean) => (): void => {
      warning.remove();
      rememberFlashing(allowed);
      resolve(allowed);
    };
    const warning = element(
      "section",
      { className: "cover", ariaLabel: "Flashing effects" },
      element(
        "div",
        { className: "notice" },
        element("h2", {}, "Flashing effects ahead"),
        element("p", {}, "Some effects flash or flicker, which can affect people with photosensitive epilepsy."),
        element(
          "div",
          { className: "buttons" },
          element("button", { className: "primary", onclick: answer(true) }, "Show them"),
          element("button", { onclick: answer(false) }, "Keep them off"),
        ),
      ),
    );
    stage.append(warning);
  });
}
