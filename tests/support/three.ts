import { test } from "@playwright/test";

/** The release of three that the lab runs on, such as 187. `npm run test:versions` varies it. */
export const revision = Number((await import(process.env.THREE_ALIAS ?? "three")).REVISION);

/** The first release with each feature that some test needs. */
const SINCE = { "reversed depth": 175, setEffects: 182, "canvas of setEffects": 182, "setEffects depth": 187 };

/** Skips the test, or the group, on a three that lacks a feature. Every release has those not listed. */
export function needsThree(feature) {
  test.skip(revision < SINCE[feature], `three ${revision} has no ${feature}`);
}
