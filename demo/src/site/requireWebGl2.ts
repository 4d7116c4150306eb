import { element } from "./element";

/** Returns whether the browser has WebGL 2. If not, a message that says so takes the place of what `page` holds. */
export function requireWebGl2(page: HTMLElement): boolean {
  const gl = document.createElement("canvas").getContext("webgl2");
  gl?.getExtension("WEBGL_lose_context")?.loseContext();
  if (gl) return true;
  page.className = "unsupported";
  page.replaceChildren(
    element(
      "div",
      { className: "notice", role: "alert" },
      element("h1", {}, "This page needs WebGL 2"),
      element("p", {}, "This browser does not offer it. Turn on hardware acceleration in its settings, or update it."),
      element("p", {}, "The ", element("a", { href: "api/index.html" }, "API reference"), " works without it."),
    ),
  );
  return false;
}
