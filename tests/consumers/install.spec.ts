import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "@playwright/test";
import { PNG } from "pngjs";
import { checkout, pack, pinned, readManifest, serve, shell } from "./shell.js";

/** A repository of the working tree, so that changes not yet committed are tested too. */
function commitCopy(folder) {
  const files = shell(checkout, "git ls-files -z --cached --others --exclude-standard").split("\0");
  for (const file of files.filter((file) => file && existsSync(join(checkout, file)))) {
    cpSync(join(checkout, file), join(folder, "clone", file));
  }
  const commit = "git -c user.name=test -c user.email=test@example.com -c commit.gpgsign=false commit -m copy";
  shell(join(folder, "clone"), `git init && git add --all && ${commit}`);
  return `git+${pathToFileURL(join(folder, "clone"))}`;
}

for (const [way, prepare] of Object.entries({ "a tarball": pack, git: commitCopy })) {
  test.describe(`installed from ${way}`, () => {
    test.describe.configure({ mode: "serial", timeout: 300_000 });
    let folder: string;
    let app: string;
    const install = (names) => shell(app, `npm install --prefer-offline --no-audit ${names}`);

    /** Type-checks and bundles one entry, and expects a cyan spot on blue: red, inverted, inside an iris. */
    async function expectFrame(page, entry, settings) {
      const config = { extends: "./tsconfig.json", files: [entry], compilerOptions: settings };
      writeFileSync(join(app, "tsconfig.entry.json"), JSON.stringify(config));
      shell(app, "npx --no tsc -- -p tsconfig.entry.json");
      shell(app, "npx --no vite -- build", { VITE_ENTRY: `./${entry}` });
      const errors = await serve(page, join(app, "dist"));
      await page.goto("/index.html");
      await expect(page).toHaveTitle("finished", { timeout: 60_000 });
      const { width, data } = PNG.sync.read(await page.locator("canvas").screenshot());
      const at = (x, y) => [...data.subarray((y * width + x) * 4).subarray(0, 3)];
      expect({ errors, middle: at(150, 75), side: at(20, 75) }).toEqual({
        errors: [],
        middle: [0, 255, 255],
        side: [0, 0, 255],
      });
    }

    test.beforeAll(() => {
      test.setTimeout(300_000);
      folder = mkdtempSync(join(tmpdir(), "three-screenfx-"));
      app = join(folder, "game");
      cpSync(join(checkout, "tests/consumers/app"), app, { recursive: true });
      writeFileSync(join(app, "package.json"), JSON.stringify({ private: true, type: "module" }));
      install(`"${prepare(folder)}" ${pinned("three", "postprocessing", "@types/three", "typescript", "vite")}`);
    });

    test.afterAll(() => rmSync(folder, { recursive: true, force: true }));

    test("it has a README, a licence and source maps that hold their sources, and no tests", () => {
      const installed = join(app, "node_modules/three-screenfx");
      const files = readdirSync(installed, { recursive: true });
      expect(files).toEqual(expect.arrayContaining(["README.md", "LICENSE"]));
      expect(files.filter((file) => /\.(test|spec)\./.test(file))).toEqual([]);
      const map = files.find((file) => file.endsWith("pass.js.map"));
      const { sources, sourcesContent } = JSON.parse(readFileSync(join(installed, map), "utf8"));
      expect(sourcesContent[sources.indexOf("../src/hosts/ScreenFxPass.ts")]).toContain("export class ScreenFxPass");
      expect(readManifest(installed).sideEffects).toBe(false);
    });

    test("it runs in Node, with no DOM and no React", () => {
      expect(existsSync(join(app, "node_modules/react"))).toBe(false);
      writeFileSync(
        join(app, "server.js"),
        `import { ScreenFx } from "three-screenfx";
        const fx = new ScreenFx();
        fx.pause.pause({ duration: 0.1 });
        console.log(fx.update(0.1), fx.pause.effect.sigma);`,
      );
      expect(shell(app, "node server.js", { FORCE_COLOR: "0" })).toBe("true 15");
    });

    test("it type-checks, bundles and draws", ({ page }) => expectFrame(page, "plain.ts"));

    test("with React and no @react-three/postprocessing, it renders on a server, type-checks, bundles and draws", async ({
      page,
    }) => {
      install(`${pinned("react", "react-dom", "@types/react", "@react-three/fiber")} @types/react-dom@19`);
      writeFileSync(
        join(app, "server.js"),
        `import { createElement as h } from "react";
        import { renderToString } from "react-dom/server";
        import { ScreenFxProvider, usePaused } from "three-screenfx/react";
        console.log(renderToString(h(ScreenFxProvider, null, h(() => \`paused: \${usePaused()}\`))));`,
      );
      expect(shell(app, "node server.js")).toBe("paused: false");
      // React Three Fiber's own declarations need a bundler's resolution, and do not check clean.
      await expectFrame(page, "react.tsx", { module: "esnext", moduleResolution: "bundler", skipLibCheck: true });
    });
  });
}
