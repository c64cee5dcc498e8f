//! $url

fn part1(_input: &str) -> Option<i64> {
    None
}

fn part2(_input: &str) -> Option<i64> {
    None
}

$library::main!(part1, part2);
