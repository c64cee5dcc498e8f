//! What all the days share. Add your own helpers here.
//!
//! To run a day by itself: `cargo run --release --bin y2021_day01 < input.txt`

use std::{env, fmt::Display, io, str::FromStr, time::Instant};

// Cargo goes by a file's time, which a copy may keep. With this it goes by the content too.
const _: Option<&str> = option_env!("SLEIGH_SOURCES");

/// Makes a program of a day's two parts. Each takes the input, and returns `None` until it is written.
#[macro_export]
macro_rules! main {
    ($part1:expr, $part2:expr) => {
        fn main() {
            let input = $crate::input();
            $crate::solve(1, || $part1(&input));
            $crate::solve(2, || $part2(&input));
        }
    };
}

/// Returns standard input, without its final newlines.
pub fn input() -> String {
    let text = io::read_to_string(io::stdin()).expect("the input is not text");
    text.replace("\r\n", "\n").trim_end_matches('\n').to_string()
}

/// Prints a part's answer and time, unless the program's argument names the other part.
pub fn solve<T: Display>(number: u8, part: impl FnOnce() -> Option<T>) {
    if env::args().nth(1).is_some_and(|wanted| wanted != number.to_string()) {
        return;
    }
    let started = Instant::now();
    let answer = part();
    let micros = started.elapsed().as_secs_f64() * 1e6;
    match answer.map(|answer| answer.to_string()) {
        None => println!("\nPart {number}: None"),
        Some(picture) if picture.contains('\n') => println!("\nPart {number}:\n{picture}"),
        Some(answer) => println!("\nPart {number}: {answer} ({micros:.3} µs)"),
    }
}

/// Returns a number from an example's `params`, or else the value for the real input.
pub fn param<T: FromStr>(name: &str, real: T) -> T {
    let params = env::var("AOCD_EXTRA").unwrap_or_default();
    let Some((_, rest)) = params.split_once(&format!("\"{name}\": ")) else { return real };
    let value = rest.split([',', '}']).next().and_then(|value| value.parse().ok());
    value.unwrap_or_else(|| panic!("the parameter {name} is of another type"))
}
