import type { Vector2Tuple } from "three";

/** A point of the window in pixels from an element's padding edge. Only events can undo any CSS transform. */
function toOffset(element: HTMLElement, { clientX, clientY }: PointerEvent): Vector2Tuple {
  const probe = new PointerEvent("screenfxprobe", { clientX, clientY, view: element.ownerDocument.defaultView });
  let offset: Vector2Tuple = [0, 0];
  element.addEventListener(probe.type, () => (offset = [probe.offsetX, probe.offsetY]), { once: true });
  element.dispatchEvent(probe);
  // An event's offset does not undo `zoom`.
  return offset.map((length) => length / (element.currentCSSZoom ?? 1)) as Vector2Tuple;
}

/** The size that `object-fit` gives a canvas's picture, in a box. Full screen sets that to `contain`. */
function fitPicture({ width, height }: HTMLCanvasElement, fit: string, box: Vector2Tuple): Vector2Tuple {
  const contain = Math.min(box[0] / width, box[1] / height);
  const cover = Math.max(box[0] / width, box[1] / height);
  const scale = { contain, cover, none: 1, "scale-down": Math.min(contain, 1) }[fit];
  return scale ? [width * scale, height * scale] : box;
}

/** A computed length in pixels, such as `calc(100% - 10px)` where 100% is `whole`. */
const toPixels = (length: string, whole: number): number =>
  new DOMMatrix(`translateX(calc(${length.replaceAll("%", ` * ${whole / 100}px`)}))`).e;

/** Where a pointer is in an element's picture, however CSS lays that out. It is not finite if the picture has no size. */
export function pointerUv(element: HTMLElement, event: PointerEvent): Vector2Tuple {
  // A locked pointer has no position, and the player aims with the middle.
  if (element.ownerDocument.pointerLockElement) return [0.5, 0.5];
  if (!element.isConnected) return [NaN, NaN];
  const { paddingLeft, paddingRight, paddingTop, paddingBottom, objectFit, objectPosition } = getComputedStyle(element);
  const [left, right, top, bottom] = [paddingLeft, paddingRight, paddingTop, paddingBottom].map(Number.parseFloat);
  const box: Vector2Tuple = [element.clientWidth - left - right, element.clientHeight - top - bottom];
  const [width, height] = fitPicture(element as HTMLCanvasElement, objectFit, box);
  const [alongX = "0%", alongY = "0%"] = objectPosition.match(/calc\(.*?\)|\S+/g) ?? [];
  const [x, y] = toOffset(element, event);
  return [
    (x - left - toPixels(alongX, box[0] - width)) / width,
    1 - (y - top - toPixels(alongY, box[1] - height)) / height,
  ];
}
