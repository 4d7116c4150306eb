import { TextureLoader } from "three";
import { textureCode } from "../code/standIns";
import type { Option } from "../settings/Choice";
import type { Stage } from "../stage/Stage";

/** Each fills a square of 20 units. */
const DRAWINGS = {
  star: "<path d='M10 1l2.8 5.2 5.8 1-4.1 4.3.8 5.8-5.3-2.6-5.3 2.6.8-5.8-4.1-4.3 5.8-1z'/>",
  keyhole: "<path d='M7.3 11.5a5.2 5.2 0 1 1 5.4 0l2 7H5.3z'/>",
  rings:
    "<radialGradient id='a' r='.14' spreadMethod='reflect'><stop/><stop offset='1' stop-color='white'/></radialGradient>" +
    "<path d='M0 0h20v20H0z' fill='url(%23a)'/>",
};

/** A small SVG as a texture. Its address holds the whole of it, so copied code needs no file. */
export function drawing(stage: Stage, name: keyof typeof DRAWINGS): Option {
  const svg = `<svg xmlns='http://www.w3.org/2000/svg' width='1024' height='1024' viewBox='0 0 20 20'>${DRAWINGS[name]}</svg>`;
  const address = `data:image/svg+xml,${svg}`;
  return { value: new TextureLoader().load(address, () => stage.redraw()), code: textureCode(address) };
}
