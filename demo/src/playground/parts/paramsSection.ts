import type { CrossFadeEffect, StyleParams } from "three-screenfx";
import { objectLiteral } from "../code/assignments";
import type { Option } from "../settings/Choice";
import { type Field, flag, number, numbers } from "../settings/fields";
import { Section } from "../settings/Section";
import type { Assignment } from "../settings/SectionDefinition";
import { type Style, samplersOf } from "./styles";

/** A style gives a type for each parameter, but no range. */
function fieldFor(type: string): Field {
  if (type === "bool") return flag;
  const step = type.startsWith("i") ? 1 : 0.001;
  return type.includes("vec") ? numbers(Number(type.at(-1)), step) : number(-Infinity, Infinity, step);
}

/** Gives the effect a style's default parameters, and returns a section that changes them. */
export function paramsSection(effect: CrossFadeEffect, style: Style, texture: Option): Section {
  const samplers = samplersOf(style);
  const textures = Object.fromEntries(samplers.map((name) => [name, texture.value])) as StyleParams;
  effect.params = { ...style.defaultParams, ...textures };
  // The effect notices a new object, but not a change inside the one that it has.
  const owner = new Proxy(
    {},
    {
      get: (_, name: string) => effect.params?.[name],
      set: (_, name: string, value) => Reflect.set(effect, "params", { ...effect.params, [name]: value }),
    },
  );
  return new Section({
    title: `${style.name}'s params`,
    owner,
    prefix: "params.",
    isLook: true,
    fields: Object.fromEntries(Object.entries(style.paramsTypes).map(([name, type]) => [name, fieldFor(type)])),
    write(changed) {
      const params = [...changed, ...samplers.map((name): Assignment => [name, texture.code as string])];
      return params.length > 0 ? [`fx.crossFade.effect.params = ${objectLiteral(params)};`] : [];
    },
  });
}
