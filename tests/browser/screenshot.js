// Takes screenshots of one address on a laptop and a phone, light and dark.
//
//   node tests/browser/screenshot.js '#/run?n=8' target/shots/run [button to press]...

import { launch, visit } from "./launch.js";
import { serve } from "./site.js";

const SCREENS = { laptop: { width: 1366, height: 768 }, phone: { width: 360, height: 740 } };
const SETTLE_MILLIS = 700;

const [hash = "", prefix = "target/shots/page", ...buttons] = process.argv.slice(2);
const [site, browser] = await Promise.all([serve(), launch()]);
try {
  const page = await browser.newPage();
  page.on("pageerror", (error) => console.error(error));
  await visit(page, site.url + hash);
  for (const name of buttons) {
    await page.getByRole("button", { name, exact: true }).first().click({ timeout: 5000 });
    await page.waitForTimeout(SETTLE_MILLIS);
  }
  for (const [screen, size] of Object.entries(SCREENS)) {
    await page.setViewportSize(size);
    for (const colorScheme of /** @type {const} */ (["light", "dark"])) {
      await page.emulateMedia({ colorScheme });
      await page.waitForTimeout(SETTLE_MILLIS / 3);
      const path = `${prefix}-${screen}-${colorScheme}.png`;
      await page.screenshot({ path, fullPage: true });
      console.log(path);
    }
  }
} finally {
  await browser.close();
  site.close();
}
