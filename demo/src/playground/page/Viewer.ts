import { Vector2 } from "three";
import { element } from "../../site/element";
import { warnOfFlashing } from "../../site/warnOfFlashing";
import type { Description } from "../Description";
import type { Stage } from "../stage/Stage";

/** The stage on the page: its size, its frames, its before/after slider and the pointer over it. */
export class Viewer {
  readonly element = element("div", { className: "viewer" });
  readonly #slider = element("input", { type: "range", ariaLabel: "Before and after", max: "1", step: "0.01" });
  readonly #outOfSight = element("p", { className: "out-of-sight" }, "The effect is out of sight.");

  constructor(
    readonly stage: Stage,
    { title, flashes, onDrag, onFrame }: Description,
    restorePreview: () => void,
  ) {
    const { canvas } = stage;
    Object.assign(canvas, { role: "img", ariaLabel: `${title}, to the right of the scene without it` });
    const labels = ["Before", "After"].map((label) => element("span", {}, label));
    this.element.append(canvas, element("div", { className: "split" }, ...labels, this.#slider), this.#outOfSight);
    this.#outOfSight.append(element("button", { onclick: restorePreview }, "Show the preview"));
    this.#slider.oninput = () => {
      stage.split = this.#slider.valueAsNumber;
      this.#showSplit();
    };
    if (onDrag) this.#followDrags(onDrag);
    if (flashes) this.#warn();

    const step = (delta: number): void => {
      onFrame?.();
      stage.step(delta);
    };
    new ResizeObserver(([{ contentRect }]) => {
      stage.resize(contentRect.width, contentRect.height, Math.min(devicePixelRatio, 2));
      // Resizing clears the canvas, and the page is painted before the next frame.
      step(0);
    }).observe(this.element);
    stage.run(step);
  }

  /** `isInSight` is false once a command or a slider has left nothing of the effect to look at. */
  refresh(isInSight: boolean): void {
    this.#outOfSight.hidden = isInSight;
    this.#showSplit();
  }

  #showSplit(): void {
    this.element.classList.toggle("whole", this.stage.split === 0);
    this.#slider.valueAsNumber = this.stage.split;
    this.element.style.setProperty("--split", `${this.stage.split * 100}%`);
  }

  #followDrags(onDrag: NonNullable<Description["onDrag"]>): void {
    const { canvas } = this.stage;
    const report = ({ offsetX, offsetY, type }: PointerEvent): void => {
      const at = new Vector2(offsetX / canvas.clientWidth, 1 - offsetY / canvas.clientHeight);
      onDrag(at.clampScalar(0, 1), type === "pointerdown");
    };
    canvas.className = "draggable";
    canvas.onpointerdown = (event) => {
      canvas.setPointerCapture(event.pointerId);
      report(event);
    };
    canvas.onpointermove = (event) => canvas.hasPointerCapture(event.pointerId) && report(event);
  }

  async #warn(): Promise<void> {
    this.stage.hidesEffect = true;
    this.element.classList.add("withheld");
    if (!(await warnOfFlashing(this.element))) {
      const button = element("button", { className: "reveal" }, "The effect is off. Show it");
      this.element.append(button);
      await new Promise((resolve) => button.addEventListener("click", resolve));
      button.remove();
    }
    this.stage.hidesEffect = false;
    this.element.classList.remove("withheld");
  }
}
