import { EventEmitter } from "node:events";
import { parse, uneval } from "devalue";
import { Builder, Key, type WebDriver } from "selenium-webdriver";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { DriverService } from "selenium-webdriver/remote/index.js";
import which from "which";
import config from "../playwright.config.js";

/** The lab's server gives it to pages of the demo too. */
const BRIDGE = `${config.use.baseURL}/lab/bridge.ts`;

/** A key that is not named here is given as its character. */
const KEYS = { Escape: Key.ESCAPE, Enter: Key.RETURN, ArrowDown: Key.ARROW_DOWN };

/** A value that stays in the page, at `index` among those that the bridge holds. */
class Handle {
  constructor(
    readonly page: Page,
    readonly index: number,
  ) {}

  evaluate(fn, arg) {
    return this.page.evaluate(this.#call(fn, arg));
  }

  evaluateHandle(fn, arg) {
    return this.page.evaluateHandle(this.#call(fn, arg));
  }

  #call(fn, arg) {
    const source = (value) => uneval(value, (part, js) => part instanceof Handle && js`held[${part.index}]`);
    return `(${fn})(${source(this)}, ${source(arg)})`;
  }
}

/** As much of Playwright's `Page` as the pixel tests and the play-through call. Its events come with the next result. */
class Page extends EventEmitter {
  readonly mouse = {
    move: (x: number, y: number) => this.driver.actions().move({ x, y, duration: 0 }).perform(),
    down: () => this.driver.actions().press().perform(),
    up: () => this.driver.actions().release().perform(),
  };

  readonly keyboard = {
    down: (key: string) =>
      this.driver
        .actions()
        .keyDown(KEYS[key] ?? key)
        .perform(),
    up: (key: string) =>
      this.driver
        .actions()
        .keyUp(KEYS[key] ?? key)
        .perform(),
    press: (key: string) => this.keyboard.down(key).then(() => this.keyboard.up(key)),
  };

  constructor(readonly driver: WebDriver) {
    super();
  }

  async goto(url: string) {
    await this.driver.get(url);
    await this.#connect();
  }

  async goBack() {
    await this.driver.navigate().back();
    await this.#connect();
  }

  async waitForFunction(fn) {
    await this.driver.wait(() => this.evaluate(`Boolean((${fn})())`));
    return this.evaluateHandle(`(${fn})()`);
  }

  async evaluate(expression: string) {
    const { value, error, events } = await this.driver.executeScript(`return bridge(async (held) => ${expression})`);
    for (const [type, text] of events) {
      if (type === "pageerror") this.emit(type, new Error(text));
      else this.emit("console", { type: () => type, text: () => text });
    }
    if (error) throw new Error(error);
    return parse(value);
  }

  async evaluateHandle(expression: string) {
    return new Handle(this, await this.evaluate(`held.push(await ${expression}) - 1`));
  }

  close() {
    return this.driver.get("about:blank");
  }

  #connect() {
    return this.driver.executeScript("return import(arguments[0]).then(() => {})", BRIDGE);
  }
}

/** WebKitGTK's MiniBrowser, through the driver named by WEBKIT_DRIVER_PATH or found on PATH. It has one page. */
export async function launchWebKit() {
  const path = process.env.WEBKIT_DRIVER_PATH ?? which.sync("WebKitWebDriver", { nothrow: true });
  if (!path) throw new Error("Install WebKitWebDriver (Debian's webkit2gtk-driver), or set WEBKIT_DRIVER_PATH");
  const port = await findFreePort();
  const service = new DriverService(path, { port, args: [`--port=${port}`], loopback: true });
  const driver = await new Builder()
    .disableEnvironmentOverrides()
    .usingServer(await service.start())
    .withCapabilities({ browserName: "MiniBrowser" })
    .build();
  // A test has its own time limit.
  await driver.manage().setTimeouts({ script: 600_000 });
  return {
    newPage: () => new Page(driver),
    close: () => driver.quit().finally(() => service.kill()),
  };
}
