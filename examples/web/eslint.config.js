import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist"] },
  js.configs.recommended,
  { files: ["page/**/*.js"], languageOptions: { globals: globals.browser } },
  { files: ["*.js", "tests/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
