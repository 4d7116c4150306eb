/** Every way that effects get into a frame. `output` is where three's `OutputPass` lies, relative to them. */
export const WAYS: Record<string, { composer: "host" | "three" | "none"; output?: "earlier" | "later" }> = {
  EffectPass: { composer: "host" },
  addPass: { composer: "host" },
  addTo: { composer: "host" },
  "addTo before OutputPass": { composer: "three", output: "later" },
  "addTo after OutputPass": { composer: "three", output: "earlier" },
  "toThreePass before OutputPass": { composer: "three", output: "later" },
  "toThreePass after OutputPass": { composer: "three", output: "earlier" },
  setEffects: { composer: "none" },
};

/** One way for each distinct route that a picture takes through the package. */
export const MAIN_WAYS = ["EffectPass", "addTo", "addTo after OutputPass", "setEffects"];
