import pytest

from sleigh_solutions.y2022.day22 import parse, part2

NETS = [
    *("#... #### #...", "#... #### .#..", "#... #### ..#.", "#... #### ...#"),
    *(".#.. #### .#..", ".#.. #### ..#."),
    *("##.. .### .#..", "##.. .### ..#.", "##.. .### ...#"),
    *("##.. .##. ..##", "###.. ..###"),
]
SIDE = 3


def notes(faces, path):
    rows = ["".join(("." if face == "#" else " ") * SIDE for face in row).rstrip() for row in faces]
    return parse("\n".join([*(row for row in rows for _ in range(SIDE)), "", path]))


@pytest.mark.parametrize("net", NETS)
def test_closed_walks_on_the_cube_come_back_to_the_start(net):
    laps = f"{4 * SIDE}R{4 * SIDE}L0"
    # Three steps, each with a turn, go round a corner of the cube. The start is at the top left of a face.
    round_a_corner = "0L1L1L1L0R0"
    faces = net.split()
    for _ in range(4):
        transposed = list(zip(*faces, strict=True))
        faces = transposed[::-1]
        for turned in (transposed, faces):
            for path in (laps, round_a_corner):
                assert part2(notes(turned, path)) == part2(notes(turned, "0")), (turned, path)


def test_six_faces_that_do_not_fold_are_refused():
    with pytest.raises(ValueError, match="does not fold"):
        part2(notes(["###", "###"], "1"))
