import { expect, test } from "../support/fixtures.js";

const SEED = Number(process.env.SEED ?? 20271);
const ROUNDS = 10;
const FRAMES = 1000;

/** In bytes. One small object kept from each frame, or a few from each command, would be well over this. */
const HEAP_SLACK = 40_000;

/** The bytes of live JavaScript data. Compiled code and the browser's own records grow for as long as a page runs. */
async function measureHeap(devtools) {
  let text = "";
  const onChunk = ({ chunk }) => {
    text += chunk;
  };
  devtools.on("HeapProfiler.addHeapSnapshotChunk", onChunk);
  await devtools.send("HeapProfiler.takeHeapSnapshot");
  devtools.off("HeapProfiler.addHeapSnapshotChunk", onChunk);
  const { nodes, snapshot } = JSON.parse(text);
  const { node_fields: fields, node_types: types } = snapshot.meta;
  const [type, size] = [fields.indexOf("type"), fields.indexOf("self_size")];
  let bytes = 0;
  for (let node = 0; node < nodes.length; node += fields.length) {
    if (!["code", "native"].includes(types[type][nodes[node + type]])) bytes += nodes[node + size];
  }
  return bytes;
}

test(`${ROUNDS * FRAMES} frames of random play leak nothing (seed ${SEED})`, async ({ hold, labPage }) => {
  const devtools = await labPage.context().newCDPSession(labPage);
  const soak = await hold(({ createSoak }, seed) => createSoak(seed), SEED);

  async function playRound(losses) {
    await soak.evaluate(({ play }, { frames, losses }) => play(frames, { losses }), { frames: FRAMES, losses });
    const state = await soak.evaluate(({ rest }) => rest());
    const heap = await measureHeap(devtools);
    const { jsEventListeners: listeners } = await devtools.send("Memory.getDOMCounters");
    return { ...state, heap, listeners };
  }

  // A loss starts three afresh and could hide a leak, so the first half has none.
  const rounds = [];
  for (let round = 0; round < ROUNDS; round++) rounds.push(await playRound(round >= ROUNDS / 2));
  console.table(
    rounds.map(({ picture: _, objects, glErrors, ...rest }) => ({ ...rest, ...objects, glErrors: glErrors.length })),
  );

  const [first, last] = [rounds[0], rounds.at(-1)];
  expect(last.losses).toBeGreaterThan(3);
  expect(last.glErrors).toEqual([]);
  for (const { objects, listeners, unsettled, picture } of rounds) {
    expect({ listeners, unsettled, picture }).toEqual({
      listeners: first.listeners,
      unsettled: 0,
      picture: first.picture,
    });
    expect(Object.keys(objects).filter((kind) => objects[kind] > first.objects[kind])).toEqual([]);
  }
  expect(last.heap - first.heap).toBeLessThan(HEAP_SLACK);
});
