// $url
import { type Answer, run } from "../aoc.ts";

function part1(input: string): Answer {
  return undefined;
}

function part2(input: string): Answer {
  return undefined;
}

run(part1, part2);
