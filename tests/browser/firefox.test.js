// The main path in stock Firefox, which Puppeteer drives through WebDriver BiDi.

import { after } from "node:test";
import puppeteer from "puppeteer-core";
import { findBrowser } from "./launch.js";
import { testMainPath } from "./main-path.js";

const firefox = await puppeteer.launch({
  browser: "firefox",
  executablePath: findBrowser("firefox"),
  defaultViewport: { width: 1366, height: 768 },
});
after(() => firefox.close());

testMainPath("Firefox", async () => {
  const page = await firefox.newPage();
  const errors = [];
  page.on("pageerror", (error) => errors.push(String(error)));
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  const find = (element) => page.locator(`::-p-xpath(${element})`);
  return {
    visit: (address) => page.goto(address),
    evaluate: (script, ...values) => page.evaluate(script, ...values),
    click: (element) => find(element).click(),
    fill: (element, text) => find(element).fill(text),
    choose: (element, value) => find(element).fill(value),
    close: () => page.close().then(() => errors),
  };
});
