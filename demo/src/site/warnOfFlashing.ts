import { element } from "./element";

/**
 * Covers `stage`, a positioned element, with a warning until the visitor answers it.
 * Resolves to whether flashing effects may be shown.
 */
export function warnOfFlashing(stage: HTMLElement): Promise<boolean> {
  return new Promise((resolve) => {
    const answer = (allowed: boolean) => (): void => {
      warning.remove();
      resolve(allowed);
    };
    const warning = element(
      "section",
      { className: "cover", ariaLabel: "Flashing effects" },
      element(
        "div",
        { className: "notice" },
        element("h2", {}, "Flashing effects ahead"),
        element("p", {}, "Glitch and invert flicker, which can affect people with photosensitive epilepsy."),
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
