// Reads a JSON list of texts, and prints Harper's findings in each as [start, end, replacement].
// Its advice on style, capitals and punctuation is left out, and so is its spelling of names.
import { json } from "node:stream/consumers";
import { LocalLinter } from "harper.js";
import { binary } from "harper.js/binary";

const NOT_SLIPS = /Capitalization|Enhancement|Formatting|Punctuation|Readability|Redundancy|Style/;

const linter = new LocalLinter({ binary });
await linter.setup();

const findings = [];
for (const text of await json(process.stdin)) {
  const lints = await linter.lint(text, { language: "plaintext" });
  const slips = lints.filter((lint) => {
    const isName = lint.lint_kind() === "Spelling" && /[^a-z']/.test(lint.get_problem_text());
    return !isName && !NOT_SLIPS.test(lint.lint_kind());
  });
  findings.push(
    slips.map((lint) => {
      const { start, end } = lint.span();
      return [start, end, lint.suggestions()[0]?.get_replacement_text() ?? null];
    }),
  );
}
console.log(JSON.stringify(findings));
