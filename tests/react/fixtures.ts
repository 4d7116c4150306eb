import { testInLab } from "../support/fixtures.js";
import type * as Lab from "./lab.js";

export { expect } from "@playwright/test";

export const test = testInLab<typeof Lab>("/react/");
