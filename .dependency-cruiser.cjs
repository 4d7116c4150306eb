const src = "^packages/three-screenfx/src/";

/** From the top down. Each imports only from those after it. */
const layers = ["react/", "index\\.ts", "ScreenFx\\.ts", "controllers/", "hosts/", "draw/", "effects/", "core/"];

/** Unit tests put real parts together, from any layer. */
const unitTest = "\\.test\\.ts$";

const rule = (name, from, to) => ({ name, severity: "error", from: { pathNot: unitTest, ...from }, to });

module.exports = {
  forbidden: [
    ...layers
      .slice(1)
      .map((layer, index) =>
        rule(
          "imports-point-down",
          { path: src + layer },
          { path: layers.slice(0, index + 1).map((above) => src + above) },
        ),
      ),
    rule(
      "effects-stand-apart",
      { path: `${src}effects/([^/]+)/` },
      { path: `${src}effects/`, pathNot: `${src}effects/$1/` },
    ),
    rule("controllers-know-no-effect-or-pass", { path: `${src}controllers/` }, { path: `${src}(effects|hosts|draw)/` }),
    rule("drawing-knows-no-effect", { path: `${src}(hosts|draw)/` }, { path: `${src}effects/` }),
    rule("react-uses-the-public-api", { path: `${src}react/` }, { path: src, pathNot: `${src}(react/|index\\.ts)` }),
    rule(
      "only-react-loads-react",
      { path: src, pathNot: `${src}react/` },
      { path: "(^|node_modules/)(@types/)?(react|react-dom|@react-three)(/|$)" },
    ),
    rule(
      "import-the-package-by-name",
      { pathNot: "^packages/three-screenfx/" },
      { path: "^packages/three-screenfx/", dependencyTypes: ["local"] },
    ),
    rule("no-cycles", {}, { circular: true }),
  ],
  options: {
    // Imports of types count too.
    tsPreCompilationDeps: true,
    // The generated manual and API reference.
    exclude: "^demo/public/",
    doNotFollow: "(^|/)(node_modules|dist)/",
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "default"] },
  },
};
