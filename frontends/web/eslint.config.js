import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist"] },
  js.configs.recommended,
  { files: ["worker/*.js"], languageOptions: { sourceType: "script", globals: globals.serviceworker } },
  { files: ["public/*.js"], languageOptions: { globals: globals.browser } },
  // These run in Node.js, and pass functions into the page.
  { files: ["tests/*.js", "tools/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
