import { execSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const checkout = fileURLToPath(new URL("../..", import.meta.url));
export const packageFolder = join(checkout, "packages/three-screenfx");

export const readManifest = (folder) => JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));

const versions = {
  ...readManifest(checkout).devDependencies,
  ...readManifest(join(checkout, "tests")).devDependencies,
};

/** Packages as `npm install` takes them, at this workspace's versions. */
export const pinned = (...names) => names.map((name) => `"${name}@${versions[name]}"`).join(" ");

/** What `npm run` and pnpm's shims add to the environment would lend a new project this workspace's modules. */
const ownSettings = /^(npm_(config_(local_|global_)?prefix|package_|lifecycle_)|NODE_PATH$)/i;
const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !ownSettings.test(name)));

/** Runs a command and returns what it printed. If it fails, the error holds that too. */
export function shell(cwd, command, settings) {
  try {
    return execSync(command, { cwd, env: { ...env, ...settings }, encoding: "utf8", stdio: "pipe" }).trim();
  } catch (error) {
    throw new Error(`${error.message}\n${error.stdout}`);
  }
}

/** Packs the package into `folder`, and returns the tarball's path. It is not built again, as other tests are running it. */
export function pack(folder) {
  return join(
    folder,
    shell(packageFolder, `npm pack --ignore-scripts --pack-destination "${folder}"`).split("\n").at(-1),
  );
}

/** Answers a page's requests from a folder. Returns a list that gathers the messages of the page's errors. */
export async function serve(page, folder) {
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  await page.route("**/*", (route) => route.fulfill({ path: join(folder, new URL(route.request().url()).pathname) }));
  return errors;
}
