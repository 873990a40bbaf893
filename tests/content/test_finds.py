import pytest

from game.content.files import ContentError
from game.content.finds import Find, load_finds

WELL = "; Note\nsecret well island/well\n  name The well\n  hint Ask it.\n  line It answered.\n"


def read(tmp_path, data):
    (tmp_path / "finds.txt").write_bytes(data)
    return load_finds(tmp_path / "finds.txt")


@pytest.mark.parametrize("data", [WELL.encode(), WELL.replace("\n", " \r\n").encode("utf-8-sig")])
def test_an_entry_is_read_however_it_was_saved(tmp_path, data):
    [well] = read(tmp_path, data)
    assert well == Find("secret", "well", "island/well", "The well", "Ask it.", "It answered.")
    assert well.flag == "secret:well"


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        (WELL.replace("  hint Ask it.\n", ""), 2, "this has no hint"),
        (WELL + WELL, 7, "there is already a secret 'well'"),
        (WELL + "  line Again.\n", 6, "expected"),
        ("name Nobody's\n", 1, "expected"),
        ("treasure gold island/well\n", 1, "expected"),
    ],
)
def test_a_mistake_names_its_line(tmp_path, text, line, cause):
    with pytest.raises(ContentError, match=f"finds.txt:{line}: {cause}"):
        read(tmp_path, text.encode())
