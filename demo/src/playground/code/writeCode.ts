import type { Command, Description } from "../Description";
import type { Assignment } from "../settings/SectionDefinition";
import type { Setting } from "../settings/Setting";
import { GAME, standIn, YOURS } from "./standIns";

const LOOP = `const timer = new THREE.Timer();
renderer.setAnimationLoop(() => {
  const delta = timer.update().getDelta();
  fx.update(delta);
  hero.rotation.y += delta * fx.timeScale; ${YOURS} your game's step.
  renderer.render(scene, camera);
  fx.draw();
});`;

const prefixLines = (prefix: string, code: string): string => code.replace(/^/gm, prefix);

const assignmentsOf = (settings: Setting[]): Assignment[] =>
  settings.flatMap(({ property, code }) => (code === undefined ? [] : [[property, code]]));

function writeCommand({ code, isSetUp }: Command): string {
  if (isSetUp) return code;
  const opening = `addEventListener("click", ${code.includes("await ") ? "async " : ""}() => {`;
  return standIn("a click stands in for the moment in your game.", opening, prefixLines("  ", code), "});");
}

/**
 * A whole program, in both JavaScript and TypeScript, that makes the pack and sets every option that is not a default.
 * It starts idle, as a game must, so the preview's values are only a comment. Of the settings, it uses those in `steady`.
 */
export function writeCode({ sections, setUp = [] }: Description, steady: Setting[], command: Command): string {
  const imports = ['import * as THREE from "three";', 'import { ScreenFx } from "three-screenfx";'];
  const standIns = new Set([GAME, command.standIn]);
  const options = ["const fx = new ScreenFx(camera).addTo(renderer);", ...setUp];
  const preview: string[] = [];
  for (const { definition, settings } of sections) {
    const { write, writePreview = write } = definition;
    if (!write || !writePreview) continue;
    const used = settings.filter((setting) => steady.includes(setting));
    const held = assignmentsOf(used.filter(({ isPreview }) => isPreview));
    imports.push(...(definition.imports?.() ?? []));
    for (const { field, value } of used) standIns.add(field.standIn?.(value));
    options.push(...write(assignmentsOf(used.filter(({ isPreview }) => !isPreview))));
    if (held.length > 0) preview.push(...writePreview(held));
  }
  const comment = preview.length > 0 && prefixLines("// ", ["To hold it as the preview does:", ...preview].join("\n"));
  const paragraphs = [imports.join("\n"), ...standIns, options.join("\n"), comment, LOOP, writeCommand(command)];
  return paragraphs.filter(Boolean).join("\n\n");
}
