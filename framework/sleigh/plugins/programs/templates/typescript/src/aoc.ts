// What all the days share. Add your own helpers here.
//
// To run a day by itself: npx tsx src/y2021/day01.ts < input.txt
import { appendFileSync, readFileSync } from "node:fs";

/** A part returns undefined until it is written. */
export type Answer = number | bigint | string | undefined;
type Part = (input: string) => Answer;

let pending: NodeJS.Immediate | undefined;

/** Reports each part's answer and time, or only those of the part that the program's argument names. */
export function run(...parts: Part[]): void {
  // A day that is imported for its helpers calls this too, but the day that was started calls it last.
  clearImmediate(pending);
  pending = setImmediate(solve, parts);
}

function solve(parts: Part[]): void {
  const input = readFileSync(0, "utf8").replaceAll("\r\n", "\n").replace(/\n+$/, "");
  parts.forEach((part, index) => {
    const number = String(index + 1);
    if ((process.argv[2] ?? number) !== number) return;
    record(`Part ${number}:`);
    const started = performance.now();
    const answer = part(input);
    const micros = (performance.now() - started) * 1000;
    if (typeof answer === "number" && !Number.isSafeInteger(answer)) {
      const advice = Number.isInteger(answer) ? " For so large a number, use BigInt." : "";
      throw new RangeError(`${answer} is no exact integer.${advice}`);
    }
    const text = answer == null ? "None" : `${answer} (${micros.toFixed(3)} µs)`;
    if (record(`Part ${number}: ${text}`)) return;
    console.log(text.includes("\n") ? `\nPart ${number}:\n${answer}` : `\nPart ${number}: ${text}`);
  });
}

/**
 * Adds a line to the file that Sleigh reads answers from, so that no print can pass for one.
 * Returns false if the day is run by hand.
 */
function record(line: string): boolean {
  if (process.env.AOC_RESULTS) appendFileSync(process.env.AOC_RESULTS, `${line}\n`);
  return Boolean(process.env.AOC_RESULTS);
}

/** Returns a value from an example's `params`, or else the value for the real input. */
export function param<T>(name: string, real: T): T {
  return JSON.parse(process.env.AOCD_EXTRA ?? "{}")[name] ?? real;
}
