//! $url

fn part1(_input: &str) -> Option<i64> {
    None
}

fn part2(_input: &str) -> Option<i64> {
    None
}

advent::main!(part1, part2);
