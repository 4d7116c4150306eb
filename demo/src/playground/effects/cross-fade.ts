import { assignTo } from "../code/assignments";
import type { Description } from "../Description";
import { drawing } from "../parts/drawings";
import { paramsSection } from "../parts/paramsSection";
import { lookSection } from "../parts/sections";
import { creditFor, loadStyles, type Style } from "../parts/styles";
import { coverSection, transitionCommands } from "../parts/transition";
import { Choice, type Option } from "../settings/Choice";
import type { Section } from "../settings/Section";
import { holdCrossFade } from "../stage/holdCrossFade";
import type { Stage } from "../stage/Stage";

const EFFECT = "fx.crossFade.effect";

const IMPORT =
  'import styles from "gl-transitions/gl-transitions.json" with { type: "json" }; // npm install gl-transitions';

const optionFor = (style: Style): [string, Option] => [style.name, { value: style, code: "style" }];

function findStyle(style: Style | null): string[] {
  if (!style) return [];
  return [
    `// ${creditFor(style)}`,
    `const style = styles.find(({ name }) => name === ${JSON.stringify(style.name)}) ?? null;`,
  ];
}

export async function describe(stage: Stage): Promise<Description> {
  const { crossFade } = stage.fx;
  const { effect } = crossFade;
  const style = new Choice({ none: { value: null }, ...Object.fromEntries((await loadStyles()).map(optionFor)) });
  const chosen = (): Style | null => effect.style as Style | null;
  const texture = drawing(stage, "rings");

  const look = lookSection(EFFECT, effect, {
    hints: { style, params: null },
    preview: ["progress"],
    imports: () => (chosen() ? [IMPORT] : []),
    write: (changed) => [...findStyle(chosen()), ...assignTo(EFFECT)(changed)],
    writePreview: (changed) => ["fx.crossFade.close().then(() => {", ...assignTo(`  ${EFFECT}`)(changed), "});"],
  });
  const controller = coverSection("fx.crossFade", crossFade);
  let params: { style: Style | null; sections: Section[] } = { style: null, sections: [] };
  const { "transition()": transition } = transitionCommands(stage, "fx.crossFade", crossFade);

  return {
    title: "Cross-fade",
    summary: "Freezes what the player sees, loads the next level behind it, and gives way in any gl-transitions style.",
    credit() {
      const style = chosen();
      return style ? `“${style.name}” is from gl-transitions. ${creditFor(style)}` : "";
    },
    get sections() {
      const style = chosen();
      if (style !== params.style) params = { style, sections: style ? [paramsSection(effect, style, texture)] : [] };
      return [look, ...params.sections, controller];
    },
    opening: "progress=0.5&style=cube&duration=1.2",
    shows: () => effect.active && effect.progress > 0,
    commands: { "transition()": transition },
    onFrame: holdCrossFade(stage),
  };
}
