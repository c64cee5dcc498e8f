import random

from sleigh import Example
from sleigh.example_file import add_examples, read_examples


def test_any_text_survives_the_file(tmp_path):
    rng = random.Random(7)
    pieces = ["'''", '"""', "[[example]]", *"'\\\n\t \x1b\x7f\x85é🎄#0"]
    path, written = tmp_path / "day01.toml", {}
    for _ in range(30):
        text, answer, caveat = ("".join(rng.choices(pieces, k=5)) + "x" for _ in range(3))
        answer = "".join(filter(str.isprintable, answer)).strip()
        for part in (1, 2):
            add_examples(path, [Example(text, {part: answer}, caveat=caveat)], "Guessed.")
        written[text] = {1: answer, 2: answer}
    assert {example.input: example.answers for example in read_examples(path)} == written
