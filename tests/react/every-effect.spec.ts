// What the component of every effect in `lab/effects.ts` must do.
import { EFFECTS, NAMES } from "../lab/effects.js";
import { expectVisible } from "../support/checks.js";
import { expect, test } from "./fixtures.js";

for (const name of NAMES) {
  const { component, Class, allocatesOnUse } = EFFECTS[name];
  test(`<${component}> draws as ${Class.name} does; its props compile nothing, and go back to defaults`, async ({
    run,
  }) => {
    const seen = await run(
      async ({ createApp, plainPicture, effectNamed, EFFECTS, h, R, React, THREE, warmedUp }, name) => {
        const { Class, item, ...settings } = EFFECTS[name];
        const elementOf = ({ component }, props, ...children) => h(R[component], props, ...children);
        const propsOf = (settings) => ({ ...settings.look?.(), ...settings.on });
        const ref = React.createRef();
        const app = createApp();
        const draw = async (props = {}, ...children) =>
          (await app.show({ effects: [elementOf(settings, { ref, ...props }, ...children)] })).draw();

        const idle = (await draw()).maxDifference(app.input);
        await warmedUp();
        const props = propsOf(settings);
        // Uploading the game's own texture is not the component's doing.
        for (const value of Object.values(props)) if (value instanceof THREE.Texture) app.three().gl.initTexture(value);
        const [first, { compiles, allocations }] = [ref.current, app.watch];
        const exact = plainPicture([effectNamed(name).turn(true)]);
        const items = item ? [elementOf(item, propsOf(item))] : [];
        const on = (await draw(props, ...items)).maxDifference(exact);
        const off = (await draw()).maxDifference(app.input);
        const fresh = new Class();
        return {
          error: Math.max(idle, on, off),
          change: exact.maxDifference(app.input),
          sameEffect: first === ref.current && first instanceof Class,
          built: app.watch.compiles - compiles + app.watch.allocations - allocations,
          notReset: Object.keys(props).filter((key) => JSON.stringify(first[key]) !== JSON.stringify(fresh[key])),
        };
      },
      name,
    );
    expect(seen).toMatchObject({ sameEffect: true, notReset: [] });
    expect(seen.built > 0).toBe(allocatesOnUse === true);
    expectVisible(seen.change);
    expect(seen.error).toBeLessThanOrEqual(1);
  });
}
