// The paths are from the repository's root, where scripts/test runs ESLint.

import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist", "target"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  {
    // These run in Node, and hand functions to the page.
    files: ["tests/**/*.js"],
    languageOptions: { globals: { ...globals.node, ...globals.browser, queens: "readonly" } },
  },
  {
    files: ["static/**/*.js"],
    ignores: ["static/service-worker.js", "static/python.js"],
    languageOptions: {
      ecmaVersion: 2017,
      sourceType: "script",
      globals: { ...globals.browser, wasm_bindgen: "readonly" },
    },
    // ES2017 has no `catch` without a name.
    rules: { "no-unused-vars": ["error", { caughtErrorsIgnorePattern: "^_" }] },
  },
  {
    files: ["python/*.js", "static/python.js"],
    languageOptions: { globals: globals.browser },
    rules: { "no-unused-vars": ["error", { argsIgnorePattern: "^_" }] },
  },
  { files: ["python/bundle.js"], languageOptions: { globals: globals.node } },
  {
    files: ["static/service-worker.js"],
    languageOptions: { sourceType: "script", globals: globals.serviceworker },
  },
];
