//! What all the days share. Add your own helpers here.
//!
//! To run a day by itself: `cargo run --release --bin y2021_day01 < input.txt`

use std::{any::type_name, env, fmt::Display, fs::OpenOptions, io, io::Write, str::FromStr, time::Instant};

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

/// Reports a part's answer and time, unless the program's argument names the other part.
pub fn solve<T: Display>(number: u8, part: impl FnOnce() -> Option<T>) {
    if env::args().nth(1).is_some_and(|wanted| wanted != number.to_string()) {
        return;
    }
    record(&format!("Part {number}:"));
    let started = Instant::now();
    let answer = part();
    let micros = started.elapsed().as_secs_f64() * 1e6;
    let text = answer.map(text_of);
    let line = match &text {
        None => format!("Part {number}: None"),
        Some(text) => format!("Part {number}: {text} ({micros:.3} µs)"),
    };
    if !record(&line) {
        match text {
            Some(picture) if picture.contains('\n') => println!("\nPart {number}:\n{picture}"),
            _ => println!("\n{line}"),
        }
    }
}

/// A float that is too large to be exact gets an exponent, so that it does not look like an integer.
fn text_of<T: Display>(answer: T) -> String {
    let text = answer.to_string();
    match (type_name::<T>(), text.parse::<f64>()) {
        ("f64", Ok(number)) if number.abs() >= 2f64.powi(53) => format!("{number:e}").replace('e', "e+"),
        _ => text,
    }
}

/// Adds a line to the file that Sleigh reads answers from, so that no print can pass for one.
/// Returns false if the day is run by hand.
fn record(line: &str) -> bool {
    let Some(name) = env::var_os("AOC_RESULTS") else { return false };
    let file = OpenOptions::new().append(true).create(true).open(name);
    file.and_then(|mut file| writeln!(file, "{line}")).expect("the results cannot be written");
    true
}

/// Returns a number from an example's `params`, or else the value for the real input.
pub fn param<T: FromStr>(name: &str, real: T) -> T {
    let params = env::var("AOCD_EXTRA").unwrap_or_default();
    let Some((_, rest)) = params.split_once(&format!("\"{name}\": ")) else { return real };
    let value = rest.split([',', '}']).next().and_then(|value| value.parse().ok());
    value.unwrap_or_else(|| panic!("the parameter {name} is of another type"))
}
