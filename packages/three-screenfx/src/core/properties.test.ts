import { expect, test } from "vitest";
import { pollChanges, withProperties } from "./properties.js";
import * as property from "./property.js";

class Named {
  name = "Lamp";
}
const Base = withProperties(Named, { power: property.share(0.5), color: property.color("red") });
class Lamp extends withProperties(Base, { center: property.vector([1, 2]), power: property.number(7) }) {
  heard = [];
  onPropertyChange(name) {
    this.heard.push(name);
  }
}

test("a subclass inherits properties, and may declare one again", () => {
  const lamp = new Lamp();
  expect([lamp.power, lamp.color.getHex(), [...lamp.center]]).toEqual([7, 0xff0000, [1, 2]]);
  expect(Object.keys(Lamp.properties)).toEqual(["power", "color", "center"]);
  lamp.power = 6.4e6;
  expect(lamp.power).toBe(6.4e6);
});

test("no two objects share a vector or a colour, and a setter keeps the one that was handed out", () => {
  const [lamp, other] = [new Lamp(), new Lamp()];
  const { center } = lamp;
  Object.assign(lamp, { center: [3, 4], color: "blue" });
  expect([[...center], [...other.center], other.color.getHex()]).toEqual([[3, 4], [1, 2], 0xff0000]);
});

test.each([
  ["a new number", (lamp) => Object.assign(lamp, { power: 1 }), true, ["power"]],
  ["a number set and put back", (lamp) => [1, 7].map((power) => (lamp.power = power)), true, ["power", "power"]],
  ["a vector changed in place", (lamp) => lamp.center.setX(9), true, []],
  ["the values that it has", (lamp) => Object.assign(lamp, { power: 7, color: "#f00", center: [1, 2] }), false, []],
])("after %s, a poll gives its answer once", (_, change, changed, heard) => {
  const lamp = new Lamp();
  change(lamp);
  expect([pollChanges(lamp), pollChanges(lamp), lamp.heard]).toEqual([changed, false, heard]);
});
