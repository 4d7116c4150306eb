import type { CrossFadeStyle } from "three-screenfx";

/** An entry of the gl-transitions package. */
export interface Style extends CrossFadeStyle {
  readonly name: string;
  readonly author: string;
  readonly license: string;
  readonly paramsTypes: Readonly<Record<string, string>>;
}

/** They are 160 kB of GLSL, so only the pages that show them download them. */
export async function loadStyles(): Promise<Style[]> {
  const { default: styles } = await import("gl-transitions/gl-transitions.json");
  return (styles as unknown as Style[]).toSorted((a, b) => a.name.localeCompare(b.name, "en"));
}

export const creditFor = ({ author, license }: Style): string => `By ${author}. Licence: ${license}.`;

/** The textures that a style reads. Its `paramsTypes` leaves them out. */
export const samplersOf = ({ glsl }: Style): string[] =>
  [...glsl.matchAll(/^uniform sampler2D (\w+)/gm)].map(([, name]) => name);
