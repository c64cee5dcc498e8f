// `node call.mjs FILE EXPRESSION` prints what a module's function returns. The expression may use the
// module's exports, `main` for its default export, and `path`, `text` and `lines` for the input.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const [file, expression] = process.argv.splice(2);
const module = await import(pathToFileURL(file).href);
const main = module.default?.default ?? module.default;
const names = { ...Object(module.default), ...Object(main), ...module, main, path: process.env.SLEIGH_INPUT };
if (/\b(text|lines)\b/.test(expression)) {
  names.text = readFileSync(names.path, "utf8");
  names.lines = names.text.replace(/\r?\n$/, "").split(/\r?\n/);
}
const answer = await new Function("names", `with (names) return ${expression}`)(names);
const show = (_, value) => (typeof value === "bigint" ? String(value) : value);
const text = typeof answer === "object" ? JSON.stringify(answer, show) : String(answer);
if (answer !== undefined) console.log("Returned:", text.includes("\n") ? `\n${text}` : text);
process.exit();
