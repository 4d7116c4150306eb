import { Color, Vector2, Vector3 } from "three";
import { describe, expect, test, vi } from "vitest";
import { findMisstep, MAKERS, membersOf, NEVER_VALID, stateOf } from "../testing/subjects.js";
import * as library from "./index.js";

/** The wrong values for a property whose default is `initial`. */
function wrongFor(initial: unknown, property: string): [unknown, string][] {
  // A style may have no parameters.
  const wrong = NEVER_VALID.filter(([, text]) => property !== "params" || text !== "object");
  if (initial !== null && !initial?.isCamera) wrong.push([null, "null"]);
  if (typeof initial !== "boolean" && initial !== "auto") wrong.push([true, "true"]);
  if (typeof initial === "boolean" || initial?.isVector2) wrong.push([1, "1"]);
  return wrong;
}

test("every exported class is among those tried", () => {
  const subjects = Object.values(MAKERS).map((make) => make());
  // A placement has no input of its own: it reads its owner's.
  subjects.push(new library.IrisEffect().placement);
  const classes = Object.values(library).filter((value) => typeof value === "function" && /^class/.test(`${value}`));
  expect(classes.length).toBeGreaterThan(11);
  expect(classes.filter((Class) => !subjects.some((subject) => subject instanceof Class))).toEqual([]);
});

describe.each(Object.entries(MAKERS))("%s", (name, make) => {
  const properties = membersOf(make(), "set");
  const wordsFor = (property: string, text: string) => [`${name}.`, property.replace("mainCamera", "amera"), text];

  test.each(properties)("%s refuses wrong values by name, and nothing changes", (property) => {
    const subject = make();
    const before = stateOf(subject);
    const missteps = [...wrongFor(subject[property], property), [undefined, "undefined"]].map(([value, text]) =>
      findMisstep(() => Object.assign(subject, { [property]: value }), wordsFor(property, text)),
    );
    expect(missteps.filter(Boolean)).toEqual([]);
    expect(stateOf(subject)).toEqual(before);
  });

  test.each(properties.filter((property) => make()[property]?.isVector2))("%s copies any 2D vector in", (property) => {
    for (const value of [[0.25, -2], { x: 0.25, y: -2 }, new Vector2(0.25, -2), new Float32Array([0.25, -2])]) {
      const subject = make({ [property]: value });
      Object.assign(value, { 0: 9, x: 9 });
      expect([...subject[property]]).toEqual([0.25, -2]);
    }
  });

  test.each(properties.filter((property) => make()[property]?.isColor))("%s copies any colour in", (property) => {
    const spellings = [
      "#4cf",
      "#44CCFF",
      "#4cff",
      "#44ccffff",
      "#44ccff80",
      "rgb(68 204 255)",
      "rgb(68 204 255 / 1)",
      0x44ccff,
      "rgb(68, 204, 255)",
      "hsl(196.36, 100%, 63.33%)",
      new Color("#4cf"),
    ];
    const subjects = spellings.map((value) => make({ [property]: value }));
    spellings.at(-1).set("red");
    expect(subjects.map((subject) => subject[property].getHex())).toEqual(spellings.map(() => 0x44ccff));
    expect(make({ [property]: "SkyBlue" })[property].getHex()).toBe(0x87ceeb);
    vi.spyOn(console, "warn").mockImplementation(() => {});
    const wrong = ["#4c", "#gggggg", "skybleu", "rgb(1, 2)", -1, 0x1000000];
    const missteps = wrong.map((value) => findMisstep(() => make({ [property]: value }), [name, property, `${value}`]));
    expect(missteps.filter(Boolean)).toEqual([]);
  });

  if (name === "ScreenFxPass") return;

  test("its options are checked as its properties are, and an undefined one keeps its default", () => {
    const plain = make();
    const missteps = properties.flatMap((property) =>
      wrongFor(plain[property], property).map(([value, text]) =>
        findMisstep(() => make({ [property]: value }), wordsFor(property, text)),
      ),
    );
    expect(missteps.filter(Boolean)).toEqual([]);
    const unset = make(Object.fromEntries(properties.map((property) => [property, undefined])));
    expect(stateOf(unset)).toEqual(stateOf(plain));
  });

  test("an option that it lacks is refused, even where a field or method has that name", () => {
    const subject = make();
    const others = ["raduis", ...Object.keys(subject), ...membersOf(subject, "value"), ...membersOf(subject, "get")];
    const missteps = [
      ...others.filter((key) => !properties.includes(key)).map((key) => [{ [key]: 1 }, key]),
      ...[null, 5, "all"].map((options) => [options, "options"]),
    ].map(([options, word]) => findMisstep(() => make(options), [name, word]));
    expect(missteps.filter(Boolean)).toEqual([]);
  });
});

test.each([
  ["InvertEffect", "amount", 1],
  ["IrisEffect", "progress", 1],
  ["ScreenGlitchEffect", "weight", 1],
  ["ScreenGlitchEffect", "noise", 1],
  ["GaussianBlurEffect", "sigma", 128],
  ["PortalEffect", "expansion", 1],
  ["Barrier", "opacity", 1],
  ["Barrier", "ringWidth", 1],
  ["PauseController", "sigma", 128],
])("%s.%s clamps an overshoot to 0 and %d", (name, property, most) => {
  expect([-0.1, most + 0.1].map((value) => MAKERS[name]({ [property]: value })[property])).toEqual([0, most]);
});

test("every length and duration clamps an undershoot to 0", () => {
  const lengths = Object.values(MAKERS).flatMap((make) =>
    membersOf(make(), "set")
      .filter((property) => /radius|duration|^hold|rim|softness|distortion/i.test(property))
      .map((property) => make({ [property]: -0.01 })[property]),
  );
  expect(lengths.length).toBeGreaterThan(15);
  expect(new Set(lengths)).toEqual(new Set([0]));
});

test("capacity grows to 1024; the next barrier is refused by name, and the others stay", () => {
  const effect = new library.BarrierEffect();
  const added = Array.from({ length: 1024 }, (_, index) => effect.add({ target: new Vector3(index) }));
  expect(effect.capacity).toBe(1024);
  expect(findMisstep(() => effect.add(), ["BarrierEffect", "1024"])).toBeNull();
  expect(findMisstep(() => Object.assign(effect, { capacity: 63 }), ["BarrierEffect.capacity", "63"])).toBeNull();
  expect(effect.barriers.map((barrier) => added.indexOf(barrier))).toEqual([...added.keys()]);
  added[3].remove();
  effect.add();
  expect(effect.barriers).toHaveLength(1024);
});

test("a barrier's defaults are a shield's while it has a target and a worldRadius, unless they have been set", () => {
  const barrier = new library.BarrierEffect().add({ ringWidth: 0.1 });
  const looks = [null, 1, null].map((worldRadius) => {
    Object.assign(barrier, { target: new Vector3(), worldRadius });
    return [barrier.ringWidth, barrier.distortion];
  });
  expect(looks).toEqual([
    [0.1, 0.2],
    [0.1, 0.06],
    [0.1, 0.2],
  ]);
});
