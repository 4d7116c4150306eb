// What `make.ts` can call in the page.
export * from "./stills.js";
export * from "./tour.js";
