import js from "@eslint/js";

const TEXT_STAYS_TEXT = "What players type must stay text: use element() or textContent.";

export default [
  js.configs.recommended,
  {
    rules: {
      // tsc knows the browser's names, and checks them.
      "no-undef": "off",
      eqeqeq: "error",
      "max-lines": ["error", 320],
      "max-lines-per-function": ["error", 80],
      "no-eval": "error",
      "no-new-func": "error",
      "no-shadow": "error",
      "no-var": "error",
      "prefer-const": "error",
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML", "write"].map((property) => ({
          property,
          message: TEXT_STAYS_TEXT,
        })),
      ],
    },
  },
];
