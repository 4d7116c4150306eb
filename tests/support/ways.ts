/** Every way that effects get into a frame. `output` is where the pass that encodes lies, relative to them. */
export const WAYS: Record<string, { composer: "host" | "three" | "none" | "output"; output?: "earlier" | "later" }> = {
  canvas: { composer: "none" },
  "canvas of setEffects": { composer: "output" },
  EffectPass: { composer: "host" },
  addPass: { composer: "host" },
  addTo: { composer: "host" },
  "addTo after an EffectPass": { composer: "host", output: "earlier" },
  "addTo before an EffectPass": { composer: "host", output: "later" },
  "addTo before OutputPass": { composer: "three", output: "later" },
  "addTo after OutputPass": { composer: "three", output: "earlier" },
  "toThreePass before OutputPass": { composer: "three", output: "later" },
  "toThreePass after OutputPass": { composer: "three", output: "earlier" },
  setEffects: { composer: "output" },
};

/** One way for each distinct route that a picture takes through the package. */
export const MAIN_WAYS = ["canvas", "EffectPass", "addTo", "addTo after OutputPass", "setEffects"];
