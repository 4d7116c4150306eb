import { applyOptions } from "./checks.js";
import { type AccessorsOf, type Properties, withProperties } from "./properties.js";
import * as property from "./property.js";
import { StageEffect, type StageOptions, type StageShader } from "./StageEffect.js";

export interface StageDefinition<Declared extends Properties> extends StageShader {
  /** Each one is an accessor, an option and a React prop. It is also the chunk's uniform of that name, if any. */
  properties: Declared;
}

/** A class for an effect to extend. The effect adds `active`, and `prepare` if it works any uniform out. */
export type StageClass<Declared extends Properties, Parent = StageEffect> = (abstract new (
  options?: StageOptions<Declared>,
) => Parent & AccessorsOf<Declared>) & { readonly properties: Declared };

/** How an effect is drawn that only lays something over the picture. */
export const AS_COVER = { reads: "pixel", space: "any", hasCover: true } as const;

const time = {
  /** Seconds of game time, which drive the animation. It advances by itself. @defaultValue 0 */
  time: /* @__PURE__ */ property.number(0, { min: -Number.MAX_SAFE_INTEGER, max: Number.MAX_SAFE_INTEGER }),
};

export type TimeProperties = { readonly [Name in keyof typeof time]: (typeof time)[Name] };

/** Spread these into the properties of an effect that moves by itself. */
export const timeProperties: TimeProperties = time;

/** Holds `time`. A class of its own lets the engine add to the number in place, so an idle frame makes no garbage. */
class Clock {
  value = 0;
  readonly polled = null;
}

/** Makes the base class of an effect from its shader and its properties. */
export function defineStage<Declared extends Properties>(definition: StageDefinition<Declared>): StageClass<Declared> {
  return extendStage(StageEffect, definition);
}

/** As `defineStage`, for an effect that shares more than `StageEffect` with others. */
export function extendStage<Parent extends StageEffect, Declared extends Properties>(
  Parent: abstract new (shader: StageShader) => Parent,
  definition: StageDefinition<Declared>,
): StageClass<Declared, Parent> {
  const { name, chunk, properties } = definition;
  const bare = Reflect.construct(StageEffect, [definition]);
  const taken = Object.keys(properties).find((key) => key in bare || key === "active");
  if (taken) throw new TypeError(`${name}: every effect has a member "${taken}", so a property cannot have that name`);
  const Base = withProperties(Parent as unknown as typeof StageEffect, properties as Properties);
  const names = Object.keys(Base.properties);
  const isTimed = properties.time === timeProperties.time;

  abstract class Stage extends (Base as typeof StageEffect) {
    readonly #clock = new Clock();

    constructor(options = {}) {
      super(definition);
      if (isTimed) this.storedValues[names.indexOf("time")] = this.#clock;
      for (const uniform of chunk.uniforms) {
        if (uniform in properties) this.bindUniforms({ [uniform]: this.storedValues[names.indexOf(uniform)] });
      }
      applyOptions(this, options);
    }

    override get moving(): boolean {
      return isTimed && this.active;
    }

    override advance(delta: number): void {
      this.#clock.value += delta;
    }
  }
  return Stage as never;
}
