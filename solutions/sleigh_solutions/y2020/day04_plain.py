"""Passport Processing: keep each passport as a dict, and give each field a test of its own.

A pattern must match the whole value. Matching only its start lets a passport ID of ten digits through.
"""

import re

from sleigh.toolkit import blocks, match_lines

REQUIRED = {"byr", "iyr", "eyr", "hgt", "hcl", "ecl", "pid"}

Passport = dict[str, str]


def parse(text: str) -> list[Passport]:
    match_lines(text, r"(?:[a-z]{3}:[#\w]+(?: |$))*", like="ecl:hzl byr:1984")
    passports = [dict(field.split(":") for field in block.split()) for block in blocks(text)]
    if not any(passports):
        raise ValueError("expected a passport")
    return passports


def is_complete(passport: Passport) -> bool:
    return REQUIRED.issubset(passport)


def is_year(value: str, first: int, last: int) -> bool:
    return bool(re.fullmatch(r"[0-9]{4}", value)) and first <= int(value) <= last


def is_height(value: str) -> bool:
    found = re.fullmatch(r"([0-9]+)(cm|in)", value)
    if not found:
        return False
    least, most = (150, 193) if found[2] == "cm" else (59, 76)
    return least <= int(found[1]) <= most


def is_valid(passport: Passport) -> bool:
    checks = [
        is_year(passport["byr"], 1920, 2002),
        is_year(passport["iyr"], 2010, 2020),
        is_year(passport["eyr"], 2020, 2030),
        is_height(passport["hgt"]),
        re.fullmatch(r"#[0-9a-f]{6}", passport["hcl"]),
        re.fullmatch(r"amb|blu|brn|gry|grn|hzl|oth", passport["ecl"]),
        re.fullmatch(r"[0-9]{9}", passport["pid"]),
    ]
    return all(checks)


def part1(passports: list[Passport]) -> int:
    """Count the passports that have every required field."""
    return sum(is_complete(passport) for passport in passports)


def part2(passports: list[Passport]) -> int:
    """Count those in which every required field is also valid."""
    return sum(is_complete(passport) and is_valid(passport) for passport in passports)
