import { ColorManagement } from "three";
import { type ColorSpaces, hasCurve, primariesMatrix } from "./colorSpaces.js";
import colors from "./colors.glsl?raw";

/** The functions of `colors.glsl`, for a program that is compiled for these spaces. */
export function colorFunctions({ input, display, isPremultiplied }: ColorSpaces): string {
  const linear = ColorManagement.workingColorSpace;
  const matrices = `#define TO_DISPLAY_PRIMARIES ${primariesMatrix(linear, display)}
#define FROM_DISPLAY_PRIMARIES ${primariesMatrix(display, linear)}`;
  return `${primariesMatrix(linear, display) && matrices}
bool isDisplayed() { return ${input === display}; }
bool hasCurve() { return ${hasCurve(display)}; }
bool isPremultiplied() { return ${isPremultiplied}; }
${colors}`;
}
