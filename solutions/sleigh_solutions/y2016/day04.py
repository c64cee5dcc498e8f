"""Security Through Obscurity: sorting is stable, so a sort by count keeps tied letters in alphabetical order.

The statement does not give the name of the room in part 2. It is the one real room that mentions the North
Pole, and an input without exactly one is refused.
"""

from string import ascii_lowercase
from typing import TYPE_CHECKING, NamedTuple

from sleigh.toolkit import match_lines

if TYPE_CHECKING:
    from random import Random

ROOM = r"([a-z]+(?:-[a-z]+)*)-(\d+)\[([a-z]{5})\]"
STOREROOM = "northpole-object-storage"


class Room(NamedTuple):
    name: str
    sector: int


def checksum(name: str) -> str:
    letters = sorted(set(name) - {"-"})
    return "".join(sorted(letters, key=name.count, reverse=True)[:5])


def parse(text: str) -> list[Room]:
    """Return the real rooms, without the decoys."""
    rooms = match_lines(text, ROOM, like="egg-store-120[egors]")
    return [Room(room[1], int(room[2])) for room in rooms if checksum(room[1]) == room[3]]


def decrypt(room: Room) -> str:
    """Return the room's name without its spaces."""
    shift = room.sector % len(ascii_lowercase)
    shifted = ascii_lowercase[shift:] + ascii_lowercase[:shift]
    return room.name.translate(str.maketrans(ascii_lowercase, shifted, "-"))


def part1(rooms: list[Room]) -> int:
    """Add up the sector IDs of the real rooms."""
    return sum(room.sector for room in rooms)


def part2(rooms: list[Room]) -> int:
    """Find the sector of the room where North Pole objects are stored."""
    sectors = [room.sector for room in rooms if "northpole" in decrypt(room)]
    if len(sectors) != 1:
        raise ValueError(f"expected one real room that mentions the North Pole, found {len(sectors)}")
    return sectors[0]


def storeroom(sector: int) -> str:
    """Return the storeroom's name as it is encrypted in this sector."""
    return "-".join(decrypt(Room(word, -sector)) for word in STOREROOM.split("-"))


def fair_input(text: str, *, part: int = 1) -> bool:
    """A sector ID has three digits, a name has five letters or more, and the storeroom has its usual name."""
    if part == 2 and not any(room.name == storeroom(room.sector) for room in parse(text)):
        return False
    return all(len(room[2]) == 3 and len(checksum(room[1])) == 5 for room in match_lines(text, ROOM, like=""))


def random_input(random: "Random", size: int, *, part: int = 1) -> str:
    """Make rooms whose letters often tie. A decoy's checksum has two letters swapped, or one replaced."""
    lines = []
    for _ in range(size):
        letters = random.sample(ascii_lowercase, random.randint(5, 7))
        letters += random.choices(letters, k=random.randint(1, 5))
        random.shuffle(letters)
        for place in sorted(random.sample(range(1, len(letters)), random.randint(1, 3)), reverse=True):
            letters.insert(place, "-")
        name = "".join(letters)
        right = checksum(name)
        a, b, c, d, e = list(right)
        other = min(set(ascii_lowercase) - set(right))
        given = random.choice([right, right, right, b + a + c + d + e, a + b + c + e + d, right[:4] + other])
        lines.append(f"{name}-{random.randint(100, 999)}[{given}]")
    if part == 2:
        name = storeroom(sector := random.randint(100, 999))
        lines.insert(random.randint(0, size), f"{name}-{sector}[{checksum(name)}]")
    return "\n".join(lines)
