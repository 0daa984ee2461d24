// The main path in WebKit, Safari's engine.

import { after, test } from "node:test";
import { testMainPath } from "./main-path.js";
import { launchWebKit, whyNoWebKit } from "./webkit.js";

/** Enough presses of Backspace, in WebDriver's code for that key, to empty a field of the form. */
const ERASE = "\uE003".repeat(10);

/** WebDriver cannot read the console, so the page keeps its own list once it has loaded. */
function keepErrors() {
  const errors = (window.errors = []);
  addEventListener("error", (event) => errors.push(event.message));
  addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
  console.error = (...parts) => errors.push(parts.join(" "));
}

/** A browser of its own, since the driver has one session at a time. */
async function newTab({ send }) {
  const { sessionId } = await send("POST", "/session", {
    capabilities: { alwaysMatch: { timeouts: { script: 60_000 } } },
  });
  const post = (command, body = {}) => send("POST", `/session/${sessionId}${command}`, body);
  const evaluate = (script, ...args) =>
    post("/execute/sync", { script: `return (${script})(...arguments)`, args });
  const act = async (element, action, body) => {
    const [id] = Object.values(await post("/element", { using: "xpath", value: element }));
    await post(`/element/${id}/${action}`, body);
  };
  await post("/window/rect", { width: 1366, height: 860 });
  return {
    visit: (url) => post("/url", { url }).then(() => evaluate(keepErrors)),
    evaluate,
    click: (element) => act(element, "click"),
    fill: (element, text) => act(element, "value", { text: ERASE + text }),
    choose: (element, value) => act(`${element}//option[@value="${value}"]`, "click"),
    close: () =>
      evaluate(() => window.errors).finally(() => send("DELETE", `/session/${sessionId}`)),
  };
}

const skip = whyNoWebKit();
if (skip) {
  test("the main path in WebKit", { skip });
} else {
  const webkit = await launchWebKit();
  after(webkit.close);
  testMainPath("WebKit", () => newTab(webkit));
}
