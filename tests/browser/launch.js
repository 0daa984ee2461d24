// Finds an installed browser and starts it.

import { existsSync } from "node:fs";
import path from "node:path";
import { chromium } from "playwright-core";

const BROWSERS = {
  chromium: {
    setting: "QUEENS_CHROMIUM",
    names: [
      "chromium",
      "chromium-browser",
      "google-chrome",
      "google-chrome-stable",
      "microsoft-edge",
    ],
    places: [
      "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
      "/Applications/Chromium.app/Contents/MacOS/Chromium",
      "/Applications/Microsoft Edge.app/Contents/MacOS/Microsoft Edge",
      chromium.executablePath(),
    ],
  },
  firefox: {
    setting: "QUEENS_FIREFOX",
    names: ["firefox", "firefox-esr"],
    places: ["/Applications/Firefox.app/Contents/MacOS/firefox"],
  },
  // The driver, which knows where its own browser is.
  webkit: { setting: "QUEENS_WEBKIT", names: ["WebKitWebDriver"], places: [] },
};

/** @param {string} name */
export function findProgram(name) {
  const folders = (process.env.PATH ?? "").split(path.delimiter);
  return folders.map((folder) => path.join(folder, name)).find(existsSync);
}

/**
 * A browser's program: the one in its setting, on `PATH`, or in a usual place.
 * @param {keyof typeof BROWSERS} browser
 */
export function findBrowser(browser) {
  const { setting, names, places } = BROWSERS[browser];
  const found =
    process.env[setting] ?? names.map(findProgram).find(Boolean) ?? places.find(existsSync);
  if (!found) throw new Error(`Install ${browser}, or put the path of its program in ${setting}.`);
  return found;
}

/**
 * Starts Chromium without a window.
 * @param {string[]} [args] more command-line switches
 */
export function launch(args = []) {
  return chromium.launch({
    executablePath: findBrowser("chromium"),
    args: ["--disable-quic", ...args],
  });
}

/**
 * Loads the app in a tab, and waits for its first render.
 * @param {import("playwright-core").Page} page
 * @param {string} address
 */
export async function visit(page, address) {
  await page.goto(address);
  await page.waitForFunction("window.queens !== undefined");
}
