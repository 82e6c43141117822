// The paths are from the top of the checkout, where "npm run check" starts ESLint.

import js from "@eslint/js";
import globals from "globals";

const workers = ["assets/web/sw.js", "assets/web/page/*-worker.js"];

export default [
  js.configs.recommended,
  {
    rules: {
      eqeqeq: "error",
      "no-eval": "error",
      "no-shadow": "error",
      "no-var": "error",
      "prefer-const": "error",
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property, message: "Users' text enters the page only as text." })),
      ],
    },
  },
  { ignores: workers, languageOptions: { globals: { ...globals.browser, Go: "readonly" } } },
  { files: ["assets/web/page/*-worklet.js"], languageOptions: { globals: globals.audioWorklet } },
  { files: workers, languageOptions: { sourceType: "script", globals: globals.serviceworker } },
];
