// What all the days share. Add your own helpers here.
//
// To run a day by itself: npx tsx src/y2021/day01.ts < input.txt
import { readFileSync } from "node:fs";

/** A part returns undefined until it is written. */
export type Answer = number | bigint | string | undefined;
type Part = (input: string) => Answer;

let pending: NodeJS.Immediate | undefined;

/** Prints each part's answer and time, or only those of the part that the program's argument names. */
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
    const started = performance.now();
    const answer = part(input);
    const micros = (performance.now() - started) * 1000;
    if (typeof answer === "number" && !Number.isSafeInteger(answer)) {
      throw new RangeError(`${answer} is no exact integer. For a large one, use BigInt.`);
    }
    if (answer === undefined) console.log(`\nPart ${number}: None`);
    else if (String(answer).includes("\n")) console.log(`\nPart ${number}:\n${answer}`);
    else console.log(`\nPart ${number}: ${answer} (${micros.toFixed(3)} µs)`);
  });
}

/** Returns a value from an example's `params`, or else the value for the real input. */
export function param<T>(name: string, real: T): T {
  return JSON.parse(process.env.AOCD_EXTRA ?? "{}")[name] ?? real;
}
