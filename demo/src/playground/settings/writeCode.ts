import type { Setting } from "./Setting";

/** A program that makes the pack and gives it every setting that is not a default. */
export function writeCode(settings: Setting[], setUp: string[], command: string): string {
  const assignments = settings
    .filter(({ section, code, defaultCode }) => section.code && code !== defaultCode)
    .map(({ section, property, code }) => `${section.code}.${property} = ${code};`);
  const loaders = ["TextureLoader", "VideoTexture"].filter((name) => assignments.join().includes(`new ${name}(`));
  const paragraphs = [
    [
      ...(loaders.length > 0 ? [`import { ${loaders.join(", ")} } from "three";`] : []),
      'import { ScreenFx } from "three-screenfx";',
    ],
    ["const fx = new ScreenFx(camera).addTo(composer);", ...setUp, ...assignments],
    ["// In each frame, before composer.render():", "fx.update(delta);"],
    ["// When the game calls for it:", command],
  ];
  return paragraphs.map((lines) => lines.join("\n")).join("\n\n");
}
