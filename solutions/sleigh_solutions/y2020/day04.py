"""Passport Processing: each rule, even a range of numbers, is a pattern that must match the whole value.

Read the plain variant first: it compares the years and heights as numbers.

Matching only the start is the classic slip, since it lets a passport ID of ten digits through.
"""

import re
from typing import TYPE_CHECKING

from sleigh.toolkit import blocks, match_lines

if TYPE_CHECKING:
    from random import Random

Passport = dict[str, str]

RULES = {
    "byr": re.compile(r"19[2-9][0-9]|200[0-2]"),
    "iyr": re.compile(r"201[0-9]|2020"),
    "eyr": re.compile(r"202[0-9]|2030"),
    "hgt": re.compile(r"0*(1[5-8][0-9]|19[0-3])cm|0*(59|6[0-9]|7[0-6])in"),
    "hcl": re.compile(r"#[0-9a-f]{6}"),
    "ecl": re.compile(r"amb|blu|brn|gry|grn|hzl|oth"),
    "pid": re.compile(r"[0-9]{9}"),
}
FIELD = rf"(?:{'|'.join(RULES)}|cid):[#\w]+"


def parse(text: str) -> list[Passport]:
    passports = []
    line = 1
    for block in blocks(text):
        lines = match_lines(block, rf"{FIELD}(?: {FIELD})*", like="ecl:hzl byr:1984", first_line=line)
        fields = block.split()
        passport = dict(field.split(":") for field in fields)
        if len(passport) < len(fields):
            raise ValueError(f"line {line}: the passport that starts here has a field twice")
        passports.append(passport)
        line += len(lines) + 1
    return passports


def part1(passports: list[Passport]) -> int:
    """Count the passports that have every required field."""
    return sum(passport.keys() >= RULES.keys() for passport in passports)


def part2(passports: list[Passport]) -> int:
    """Count those in which every required field is also valid."""
    return sum(
        all(rule.fullmatch(passport.get(key, "")) for key, rule in RULES.items()) for passport in passports
    )


def fair_input(text: str) -> bool:
    """Even an invalid year has four digits, and an invalid height is a number with a known unit or none."""
    shapes = {"byr": r"\d{4}", "iyr": r"\d{4}", "eyr": r"\d{4}", "hgt": r"\d{2,3}(cm|in)?"}
    fields = [field for passport in parse(text) for field in passport.items()]
    return all(re.fullmatch(shapes[key], value) for key, value in fields if key in shapes)


def random_input(random: "Random", size: int) -> str:
    """Make passports with one fault at most, since a second would hide it. Values lie at the limits."""
    valid_and_not = {
        "byr": ("1920 1975 2002", "1919 2003"),
        "iyr": ("2010 2014 2020", "2009 2021"),
        "eyr": ("2020 2026 2030", "2019 2031"),
        "hgt": ("150cm 193cm 59in 76in", "149cm 194cm 58in 77in 65cm 160in 65 160"),
        "hcl": ("#09af5c #777777 #fedcba", "09af5c z"),
        "ecl": ("amb blu brn gry grn hzl oth", "grt zzz #09af5c"),
        "pid": ("004812163 918273645", "48121632 4812163264 #09af5c 160cm"),
    }
    passports = []
    for _ in range(size):
        fields = {key: random.choice(valid.split()) for key, (valid, _) in valid_and_not.items()}
        key, fault = random.choice(list(fields)), random.choice(["none", "missing", "invalid", "invalid"])
        if fault == "missing":
            del fields[key]
        elif fault == "invalid":
            fields[key] = random.choice(valid_and_not[key][1].split())
        if random.random() < 0.5:
            fields["cid"] = str(random.randint(50, 350))
        order = random.sample(list(fields), len(fields))
        passports.append("".join(f"{key}:{fields[key]}" + random.choice("  \n") for key in order).rstrip())
    return "\n\n".join(passports)
