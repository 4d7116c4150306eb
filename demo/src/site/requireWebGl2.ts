import { element } from "./element";
import { showNotice } from "./showNotice";

/** Returns whether the browser has WebGL 2. If not, a message that says so takes the place of what `page` holds. */
export function requireWebGl2(page: HTMLElement): boolean {
  const gl = document.createElement("canvas").getContext("webgl2");
  gl?.getExtension("WEBGL_lose_context")?.loseContext();
  if (gl) return true;
  showNotice(
    page,
    "This page needs WebGL 2",
    ["This browser does not offer it. Turn on hardware acceleration in its settings, or update it."],
    ["The ", element("a", { href: "manual/index.html" }, "manual"), " works without it."],
  );
  return false;
}
