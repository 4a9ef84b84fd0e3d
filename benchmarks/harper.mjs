// Reads a JSON list of texts, and prints how long Harper took to check each.
import { json } from "node:stream/consumers";
import { LocalLinter } from "harper.js";
import { binary } from "harper.js/binary";

const texts = await json(process.stdin);
const linter = new LocalLinter({ binary });
await linter.setup();

const milliseconds = [];
for (const text of texts) {
  const start = performance.now();
  const lints = await linter.lint(text, { language: "plaintext" });
  milliseconds.push(performance.now() - start);
  for (const lint of lints) lint.free();
}
console.log(JSON.stringify({ milliseconds, megabytes: process.memoryUsage.rss() / 1e6 }));
