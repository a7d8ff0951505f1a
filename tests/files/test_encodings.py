"""From bytes to text."""

import pytest

from wordladder import WordGraph


@pytest.mark.parametrize("padding", range(3))
def test_a_letter_across_the_end_of_the_sample(file_with, padding):
    path = file_with("a" * padding + "\n" + "żółć\n" * 40_000)
    assert "żółć" in WordGraph.from_file(path)


def test_the_encoding_holds_for_every_file(run, file_with):
    words = file_with("кот\nкит\nвол".encode("koi8-r"), "words.txt")
    added = file_with("кол\n".encode("koi8-r"), "added.txt")
    pairs = file_with("begin,end,answer\nкол,кит,кол кот кит".encode("koi8-r"), "pairs.csv")
    flags = "--dict", words, "--add", added, "--encoding", "koi8-r"
    assert run("batch", pairs, *flags).out == "кол\tкит\t2\n"
    assert "1 valid" in run("check --file", pairs, *flags).out
    assert "кол" in run("generate --length 3 --steps 2 --feature", added, *flags).out
    assert "кол" in run("words --level children --encoding koi8-r --add", added).out
