import string

import pygame
import pytest

from assets.tools import catalogues, fonts
from game.content.files import ContentError
from game.content.glyphs import load_face
from game.content.text import Translator, languages
from game.host import lettering as desktop
from game.view import faces
from game.view.font import REPLACEMENT, Font, can_show, on_disk
from tests.fonts import each_language, each_text_size, need_font
from web import tools


@pytest.fixture(scope="module")
def english():
    return [entry.id for entry in catalogues.template() if entry.id]


def picture(font, text, **options):
    surface = pygame.Surface((120, 30))
    font.draw(surface, text, (60, 6), **options)
    return surface


def pixels(font, text):
    return pygame.image.tobytes(picture(font, text), "RGB")


def inked(surface):
    surface.set_colorkey("black")
    return surface.get_bounding_rect()


@each_language
@each_text_size
def test_every_character_of_every_text_has_a_glyph(lang, large, english):
    need_font(lang)
    texts = [*map(Translator(lang).tr, english), *languages().values(), string.printable[:95]]
    assert set(Font(lang, large).missing("".join(texts).replace("\n", ""))) == set()


@each_text_size
def test_our_own_letters_all_differ(large):
    letters = string.printable[:94] + "áàâäãåçéèêëíìîïñóòôöõøúùûüýÿßæœÉÀÇÑÖąęłńśźżčřšžő←→↑↓…×✓★"
    font = Font("en", large)
    assert font.missing(letters) == []
    assert len({pixels(font, letter) for letter in letters}) == len(letters)


def test_an_accent_looks_the_same_however_it_is_encoded():
    assert pixels(Font(), "e\u0301") == pixels(Font(), "é")


@each_language
@pytest.mark.parametrize(
    "unknown", ["ก", "😀", "👩‍👩‍👧", "\0", "\ud800", "\u0301", "x\u0489"], ids=ascii
)
def test_an_unknown_character_draws_one_replacement_mark(lang, unknown):
    need_font(lang)
    font = Font(lang)
    assert pixels(font, unknown) == pixels(font, REPLACEMENT) != pixels(font, " ")


@pytest.mark.parametrize(("align", "side"), [("left", "left"), ("right", "right")])
def test_the_measured_width_is_what_is_drawn(align, side):
    drawn = inked(picture(Font(), "Hello, fox", align=align))
    assert (drawn.width, getattr(drawn, side)) == (Font().width("Hello, fox"), 60)


def test_an_outline_adds_a_pixel_all_round():
    plain, outlined = (inked(picture(Font(), "Égg", outline=on)) for on in (False, True))
    assert outlined == plain.inflate(2, 2)


def test_wrapping_and_fitting():
    font = Font()
    assert font.wrap("one two six\nten", font.width("one two")) == ["one two", "six", "ten"]
    assert font.fit("one two", font.width("one two")) == "one two"
    assert font.fit("one two three", font.width("one t…") - 1) == "one…"


def test_a_font_is_taken_up_when_it_has_downloaded():
    need_font("ja")
    asked, arrived = set(), False

    def fetch(name):
        asked.add(name)
        return on_disk(name) if arrived else None

    font = Font("ja", fetch=fetch)
    assert (font.ready, font.missing("灯")) == (False, ["灯"])
    arrived = True
    assert (font.ready, font.missing("灯")) == (True, [])
    assert asked == {"built/fonts/ja-small.ttf"}


@pytest.fixture
def no_pixel_fonts(tmp_path, monkeypatch):
    for module in (faces, fonts):
        monkeypatch.setattr(module, "FONT_INDEX", tmp_path / "index.json")
    monkeypatch.setattr(tools, "CACHE", tmp_path / "cache")


def test_a_system_font_stands_in_for_a_pixel_font(no_pixel_fonts, monkeypatch):
    # pygame's own font plays the system's. It has Greek, which our faces lack.
    path = pygame.font.__file__.rpartition("font.")[0] + pygame.font.get_default_font()
    monkeypatch.setattr(faces, "system_font", lambda lang: path)
    assert can_show("ja")
    assert (Font("ja").ready, Font("ja").missing("λ"), Font("en").missing("λ")) == (True, [], ["λ"])


def test_with_no_font_at_all_a_language_cannot_be_shown(no_pixel_fonts, monkeypatch):
    monkeypatch.setattr(faces, "system_font", lambda lang: None)
    assert [can_show(lang) for lang in ("en", "ja", "zh")] == [True, False, False]


def test_without_npm_the_build_says_so_in_one_line(no_pixel_fonts, monkeypatch, capsys):
    monkeypatch.setenv("PATH", "")
    assert fonts.main() == 0
    assert capsys.readouterr().out.splitlines() == [
        "The Japanese and Chinese pixel fonts were not built, as npm is not installed."
    ]


def test_a_download_with_another_hash_is_refused(no_pixel_fonts, monkeypatch, capsys):
    def pack(command, folder):
        name = command[-1].removeprefix("@").replace("/", "-").replace("@", "-")
        (folder / f"{name}.tgz").write_bytes(b"something else")

    monkeypatch.setattr(fonts.shutil, "which", lambda name: name)
    monkeypatch.setattr(fonts, "run", pack)
    assert fonts.main() == 1
    assert "pinned SHA-256" in capsys.readouterr().err
    assert [path.name for path in tools.CACHE.iterdir()] == ["locks"]


@pytest.mark.parametrize(
    ("text", "line"), [("#.#", 1), ("= ab", 1), ("= a b\n#", 2), ("= a\n#\n##", 3), ("= a\nx", 2)]
)
def test_a_broken_face_names_its_line(tmp_path, text, line):
    (tmp_path / "face.txt").write_text(text)
    with pytest.raises(ContentError, match=f"face.txt:{line}: "):
        load_face(tmp_path / "face.txt")


@each_language
@each_text_size
@pytest.mark.parametrize("stray", ["\u0301", "\u034f", "\ufe0f"])
def test_a_mark_with_no_letter_has_a_stand_in(stray, lang, large):
    need_font(lang)
    assert Font(lang, large).missing(stray) == [stray]


def test_words_that_no_face_has_are_borrowed_together_or_else_one_by_one():
    def lettering(text, size):
        asked.append(text)
        return [] if "ก" in text else ["#" * 20] * size

    asked = []
    font = Font(lettering=lettering)
    assert (font.width("ночь и день"), asked) == (20, ["ночь и день"])
    assert font.width("яก\0") == 21 + font.width(REPLACEMENT * 2)
    assert (font.missing("aя"), [text for text in asked if "\0" in text]) == (["я"], [])


def test_a_desktop_borrows_from_an_installed_font():
    if not pygame.font.match_font("dejavusans"):
        pytest.skip("DejaVu Sans is not installed")
    font = Font(lettering=desktop.lettering)
    assert pixels(font, "д") not in (pixels(font, "ж"), pixels(font, REPLACEMENT))
    assert pixels(font, "\u0f00") == pixels(font, REPLACEMENT)
