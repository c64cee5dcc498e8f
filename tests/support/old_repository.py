"""Small repositories of our own, in the styles of real ones. The puzzle's parts are a sum and a largest."""

YEAR = 2026
SOLVE = "\nw = list(map(int, text.split()))\n"
PRINT = SOLVE + "print(sum(w))\nprint(max(w))"
READ = "text = open('input.txt').read()"
RUST = """fn main() {{
    let w: Vec<u64> = {}.lines().map(|line| line.parse().unwrap()).collect();
    println!("{{}} and {{}}", w.iter().sum::<u64>(), w.iter().max().unwrap());
}}"""
CARGO = '[package]\nname = "x"\nversion = "0.1.0"\nedition = "2021"'
NODE = (
    "const w = require('fs').readFileSync(`${__dirname}/input.txt`, 'utf8').split('\\n')"
    ".map(n => parseInt(n))\nconsole.log({ one: w.reduce((a, b) => a + b), two: Math.max(...w) })"
)


def adopt(user, files, words="", code=0):
    for name, content in files.items():
        user.write(name, content)
    return user.aoc(f"adopt --yes --year {YEAR} {words}", code=code)


def on_another_input(user, day=5, **options):
    return user.answers(f"run {YEAR} {day} --no-examples --input {user.home}/other.txt", **options)
