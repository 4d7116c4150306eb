import { EffectComposer } from "postprocessing";
import { EffectComposer as ThreeComposer } from "three/addons/postprocessing/EffectComposer.js";
import { expect, test } from "vitest";
import { advance, watch } from "../testing/clock.js";
import { ScreenFx } from "./index.js";

/** As much of a renderer as `addPass` asks for before it turns to the pass. */
const renderer = { getDrawingBufferSize: (size) => size, getContext: () => ({ getContextAttributes: () => ({}) }) };

test("it starts idle, with the effects in their order", () => {
  const fx = new ScreenFx();
  const order = `portal barriers rush blasts shake glitch invert grade hurt flash
    pause letterbox iris wipe fade crossFade`.split(/\s+/);
  const places = order.map((name) => fx.pass.effects.indexOf(fx[name].effect ?? fx[name]));
  // The pause's dimmer comes after its blur.
  expect(places).toEqual(order.map((_, index) => index + Number(index > order.indexOf("pause"))));
  expect([fx.pass.active, fx.timeScale]).toEqual([false, 1]);
});

test("every controller runs while game time is stopped", async () => {
  const fx = new ScreenFx();
  const commands = [fx.pause.pause(), fx.iris.transition(), fx.portal.open(), fx.glitch.play(), fx.invert.play()];
  const state = watch(Promise.all(commands));
  const scales = await advance(fx, 3.8, 60, () => fx.timeScale);
  expect([new Set(scales), state.outcome]).toEqual([new Set([0]), Array(5).fill("finished")]);
});

test("the invert's default is a short flash", async () => {
  const fx = new ScreenFx();
  fx.invert.play();
  expect(await advance(fx, 0.3, 10, () => fx.invert.effect.amount)).toEqual([1, expect.closeTo(5 / 6), 0]);
});

test.each([
  ["an instant command", (fx) => fx.iris.close({ duration: 0 })],
  ["a property", (fx) => Object.assign(fx.portal.effect, { center: [0, 0] })],
  ["a new barrier", (fx) => fx.barriers.add()],
  ["a barrier's property", (fx) => Object.assign(fx.barriers.barriers[0], { color: "red" })],
  ["a centre changed in place", (fx) => fx.iris.effect.center.setX(0.2)],
  ["a colour changed in place", (fx) => fx.iris.effect.color.setRGB(1, 0, 0)],
  ["the flow changed in place", (fx) => fx.barriers.flow.setY(1)],
  ["a barrier's centre changed in place", (fx) => fx.barriers.barriers[0].center.setY(0.2)],
  ["a barrier's colour changed in place", (fx) => fx.barriers.barriers[0].color.setRGB(1, 0, 0)],
  ["a resize", (fx) => fx.pass.setSize(30, 20)],
])("paused and settled, update is false, and then true once for %s", async (_, change) => {
  const fx = new ScreenFx();
  fx.barriers.add();
  fx.pause.pause();
  await advance(fx, 0.125);
  const before = fx.update(0.1);
  change(fx);
  expect([before, fx.update(0.1), fx.update(0.1)]).toEqual([false, true, false]);
});

test("dispose interrupts every command, and it works again after", async () => {
  const fx = new ScreenFx();
  const commands = [fx.pause.pause(), fx.iris.transition(), fx.portal.open(), fx.glitch.play(), fx.invert.play()];
  fx.dispose();
  expect(await Promise.all(commands)).toEqual(Array(5).fill("interrupted"));
  const state = watch(fx.iris.transition());
  await advance(fx, 3.8);
  expect(state.outcome).toBe("finished");
});

test("paused and settled, setting the values that it has already leaves it asleep", () => {
  const fx = new ScreenFx();
  const look = { center: [0.2, 0.3], color: "#4cf", radius: 0.3 };
  const discs = [fx.barriers.add(), fx.iris.effect];
  const updates = [0, 1].map(() => {
    for (const disc of discs) Object.assign(disc, look);
    return fx.update(0.1);
  });
  expect(updates).toEqual([true, false]);
});

test.each([
  [(fx) => (fx.portal.source = null), 'PortalTracker has no option "source": set its .effect.source'],
  [(fx) => (fx.iris.color = "red"), 'IrisTransition has no option "color": set its .effect.color'],
  [(fx) => (fx.invert.amount = 1), 'CurvePlayer has no option "amount": set its .effect.amount'],
  [(fx) => (fx.softness = 0), 'ScreenFx has no option "softness": set fx.letterbox.effect.softness or fx.iris'],
  [(fx) => (fx.sigma = 4), "set fx.pause.sigma or fx.pause.effect.sigma"],
  [(fx) => fx.iris.color.set("red"), "set its .effect.color"],
  [(fx) => (fx.iris.effect.duration = 1), 'IrisEffect has no option "duration": set fx.iris.duration'],
  [(fx) => (fx.barriers.worldRadius = 1), "set fx.barriers.add().worldRadius"],
  [() => new ScreenFx(null, { hold: 1 }), "set fx.letterbox.hold or fx.iris.hold"],
  [
    (fx) => EffectComposer.prototype.addPass.call({ renderer, inputBuffer: { texture: {} } }, fx),
    "write fx.addTo(composer)",
  ],
  [(fx) => ThreeComposer.prototype.addPass.call({ passes: [] }, fx), "write fx.addTo(composer)"],
])("%s says what to write", (slip, advice) => {
  expect(() => slip(new ScreenFx())).toThrow(advice);
});

test("a command refuses an option that it does not have, and takes an event as none", () => {
  const fx = new ScreenFx();
  expect(() => fx.iris.close({ closeOn: [0, 0] })).toThrow(/IrisTransition.*"closeOn"/);
  expect(() => fx.invert.play({ duraton: 1 })).toThrow(/CurvePlayer.*"duraton".*duration/);
  expect(() => fx.portal.open({ radius: 1 })).toThrow(/PortalTracker.*"radius"/);
  expect(() => fx.pause.pause({ sigma: 4 })).toThrow(/PauseController.*"sigma"/);
  expect([fx.pause.paused, fx.controllers.some(({ running }) => running)]).toEqual([false, false]);

  fx.pause.pause({ type: "click", target: null });
  expect(fx.pause.paused).toBe(true);
});
