// The page's side of `support/webkit.ts`. WebDriver has no console, and its JSON loses NaN, Infinity and undefined.
import { stringify } from "devalue";

const events: [type: string, text: string][] = [];
for (const type of ["warn", "error"]) console[type] = (...parts) => events.push([type, parts.join(" ")]);
addEventListener("error", ({ message }) => events.push(["pageerror", message]));
addEventListener("unhandledrejection", ({ reason }) => events.push(["pageerror", String(reason)]));

/** The values that handles stand for. */
const held = [];

async function bridge(call) {
  try {
    // The clone makes plain objects of class instances, which devalue refuses.
    return { value: stringify(structuredClone(await call(held))), events: events.splice(0) };
  } catch (error) {
    return { error: `${error}\n${error?.stack ?? ""}`, events: events.splice(0) };
  }
}

Object.assign(window, { bridge });
