import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import axe from "axe-core";
import { chromium } from "playwright-core";
import { SYSTEM_TIMERS } from "../../server/match/hosting/service-time.ts";
import { testServer } from "../support/server.ts";

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true, deviceScaleFactor: 2 };
/** Chromium takes this name to loopback, but treats it as any other plain-HTTP site. */
export const STORE_HOST = "store.test";

const SCREENSHOTS = join(import.meta.dirname, "../../screenshots");
export const executablePath =
  process.env.CHROMIUM ??
  process.env.PATH.split(delimiter)
    .flatMap((folder) => ["chromium", "chromium-browser"].map((name) => join(folder, name)))
    .find(existsSync);

/** Real time, which a test can also move forward at a stroke. */
function skippableTimers() {
  const waiting = new Set();
  let skipped = 0;
  const now = () => performance.now() + skipped;
  return {
    now,
    after(delay, callback) {
      const due = now() + delay;
      let cancel;
      const arm = () => {
        cancel?.();
        cancel = SYSTEM_TIMERS.after(due - now(), () => waiting.delete(arm) && callback());
      };
      waiting.add(arm);
      arm();
      return () => waiting.delete(arm) && cancel();
    },
    skipSeconds(seconds) {
      skipped += seconds * 1000;
      for (const arm of waiting) arm();
    },
  };
}

/** Gives each test of the enclosing suite a server and a browser. A console error on any page fails the test. */
export function withChromium(serverOptions = {}) {
  let browser;
  const site = {
    server: undefined,
    timers: undefined,
    consoleErrors: [],

    /** A new device. With a token, it is that player's. */
    async open(path, { token, origin = site.server.url, ...options } = {}) {
      const context = await browser.newContext({
        viewport: { width: 1440, height: 900 },
        reducedMotion: "reduce",
        baseURL: origin,
        storageState: {
          cookies: [],
          origins: token ? [{ origin, localStorage: [{ name: "wolf359.token", value: JSON.stringify(token) }] }] : [],
        },
        ...options,
      });
      context.setDefaultTimeout(30_000);
      const page = await context.newPage();
      page.on("console", (message) => message.type() === "error" && site.consoleErrors.push(message.text()));
      page.on("pageerror", (error) => site.consoleErrors.push(error.stack));
      await page.goto(path);
      return page;
    },

    /** Chromium logs every refused request, so a test that causes one says so. */
    expectErrors(pattern) {
      site.consoleErrors = site.consoleErrors.filter((error) => !pattern.test(error));
    },
  };

  before(async function () {
    this.timeout(60_000);
    if (!executablePath) {
      const message = "No Chromium is on PATH or named by CHROMIUM";
      assert.ok(!process.env.CI, `${message}, and browser tests never skip in CI.`);
      console.warn(`\nSKIPPED: ${this.test.parent.title}. ${message}.`);
      this.skip();
    }
    const args = ["--disable-gpu", "--no-proxy-server", `--host-resolver-rules=MAP ${STORE_HOST} 127.0.0.1`];
    browser = await chromium.launch({ executablePath, args });
  });
  beforeEach(async () => {
    site.consoleErrors = [];
    site.timers = skippableTimers();
    site.server = await testServer({ timers: site.timers, ...serverOptions });
  });
  afterEach(async function () {
    const errors = [...site.consoleErrors];
    if (this.currentTest.isFailed()) {
      const pages = browser.contexts().flatMap((context) => context.pages());
      for (const [index, page] of pages.entries()) await screenshot(page, `failure-${index}`);
    }
    for (const context of browser.contexts()) await context.close();
    await site.server.dispose();
    assert.deepEqual(errors, []);
  });
  after(() => browser?.close());
  return site;
}

export function screenshot(page, name, options = {}) {
  return page.screenshot({ path: join(SCREENSHOTS, `${name}.png`), ...options });
}

/** Saves a picture of the screen, which must fit its width and have no serious accessibility fault. */
export async function inspect(page, name, options = {}) {
  await screenshot(page, name, options);
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => globalThis.axe.run({ resultTypes: ["violations"] }));
  const serious = violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  assert.deepEqual(serious, [], name);
  assert.ok(
    (await page.evaluate(() => document.documentElement.scrollWidth)) <= page.viewportSize().width,
    `${name} is too wide`,
  );
}
