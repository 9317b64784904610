"""The catalogues are complete, current and sound, and their sentences agree in gender."""

import ast
import errno
import re
from functools import cache
from gettext import GNUTranslations
from io import BytesIO
from string import Formatter

import pytest
from babel.messages import Catalog

from game.engine.records import event_of
from game.storage.files import BadFile, in_words
from game.storage.maps import load_map
from game.storage.saves import load_save
from game.text.chronicle import describe
from game.text.language import grouped, use_language
from game.text.names import Names
from game.ui.lettering import has_glyph
from tests.table import miskatonic, place, valley
from tests.window.positions import sample_beats
from tools import catalogues
from tools.catalogues import NOUN, ROOT, TRANSLATED, forms, mo_of, path_of, read, unfinished, updated

REMEDY = "run `python -m tools.catalogues`"
# The placeholders that are filled with a Noun, and so may choose an article.
NOUNS = {"who", "other", "owner", "place", "card", "title", "name"}
ARTICLES = re.compile(r"=?[^/{}=]+/[^/{}=]+")

template = cache(catalogues.template)
each_language = pytest.mark.parametrize("code", TRANSLATED)


def pairs(code):
    """Each English text with its translation, and whether it is a noun."""
    for message in read(code):
        if message.id:
            for english, text in zip(forms(message.id), forms(message.string), strict=True):
                yield english, text, message.context == NOUN


def fields(text):
    return {(name, spec, how) for _text, name, spec, how in Formatter().parse(text) if name is not None}


def placeholders_match(english, text):
    try:
        wanted, found = fields(english), fields(text)
    except ValueError:
        return False
    articled = {
        (name, spec, how)
        for name, spec, how in found - wanted
        if name in NOUNS and not how and (name, "", None) in wanted and ARTICLES.fullmatch(spec)
    }
    named = {(name, "", None) for name, spec, _how in articled if not spec.startswith("=")}
    return found - articled | named == wanted


@each_language
def test_nothing_is_missing_or_fuzzy(code):
    assert not read(code).fuzzy
    assert [message.id for message in unfinished(updated(read(code), template()))] == []


@each_language
def test_the_catalogue_follows_the_source(code):
    def entries(catalogue):
        return {
            (message.context, forms(message.id), frozenset(file for file, _line in message.locations))
            for message in catalogue
            if message.id
        }

    assert entries(read(code)) == entries(template()), REMEDY
    assert not read(code).obsolete, REMEDY


@each_language
def test_the_compiled_catalogue_is_current(code):
    def table(data):
        entries = GNUTranslations(BytesIO(data))._catalog
        return entries | {"": re.search("Plural-Forms.*", entries[""])[0]}

    assert table(path_of(code, "mo").read_bytes()) == table(mo_of(read(code))), REMEDY


@each_language
def test_placeholders_and_articles_match(code):
    assert [
        text for english, text, _noun in pairs(code) if text and not placeholders_match(english, text)
    ] == []


@pytest.mark.parametrize(
    "text",
    [
        "{who} gana.",
        "{quien} gana {amount}.",
        "{who:El} gana {amount}.",
        "{who:El/La/Los} gana {amount}.",
        "{who:El/} gana {amount}.",
        "{who:=Él/Ella} gana {amount}.",
        "{who} gana {amount:un/una}.",
        "{who gana {amount}.",
    ],
)
def test_a_bad_placeholder_is_noticed(text):
    assert placeholders_match("The {who} gains {amount}.", "{who:El/La}, {who:=loco/loca}, gana {amount}.")
    assert not placeholders_match("The {who} gains {amount}.", text)


def test_a_fuzzy_or_reworded_message_is_unfinished():
    source, old = Catalog(), Catalog("es")
    for text in "Seal", "Bus", ("{count} step", "{count} steps"):
        source.add(text)
    old.add("Seal", "Sellar", flags=["fuzzy"])
    old.add("Bus", "Autobús")
    old.add("Gone", "Ido")
    old.add(("{count} step", "{count} paces"), ("{count} paso", "{count} pasos"))
    new = updated(old, source)
    assert [forms(message.id)[0] for message in unfinished(new)] == ["Seal", "{count} step"]
    assert "Gone" not in new


@each_language
def test_every_noun_has_a_gender(code):
    assert [text for _english, text, noun in pairs(code) if noun and not re.match(r"[mf]:\S", text)] == []


@each_language
@pytest.mark.parametrize("face", ["title", "text", "bold", "italic"])
def test_the_fonts_have_every_glyph(code, face):
    letters = {letter for english, text, _noun in pairs(code) for letter in english + text + text.upper()}
    assert [letter for letter in letters if not has_glyph(face, letter)] == []


def test_no_message_is_made_before_it_is_translated():
    for path in (ROOT / "game").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Call) and isinstance(node.func, ast.Name) and node.args:
                where = f"{path.name}:{node.lineno}"
                if node.func.id in catalogues.KEYWORDS:
                    assert not isinstance(node.args[0], ast.JoinedStr | ast.BinOp), where
                if node.func.id in ("BadFile", "Allowance"):
                    assert not isinstance(node.args[-1], ast.JoinedStr | ast.Constant), where


@each_language
def test_every_chronicle_line_is_translated(code):
    def lines():
        board = valley().board
        return {describe(beat.event, Names.of(board, beat.state)).text for _, beat in sample_beats().values()}

    english = lines()
    use_language(code)
    assert english & lines() <= {""}
    assert not [
        line for line in lines() if re.search(r"[{}/]|\b([mf]:|a el |de el |em [oa] |de [oa] )", line)
    ]


@pytest.mark.parametrize(
    ("code", "seat", "where", "expected"),
    [
        ("es", 0, "Park", "El Doctor camina al Parque. El Doctor vuelve a estar cuerdo."),
        ("es", 1, "Church", "La Cazadora camina a la Iglesia. La Cazadora vuelve a estar cuerda."),
        ("pt_BR", 0, "Park", "O Médico anda até o Parque. O Médico está são de novo."),
        ("pt_BR", 1, "Church", "A Caçadora anda até a Igreja. A Caçadora está sã de novo."),
    ],
)
def test_articles_and_adjectives_agree(code, seat, where, expected):
    use_language(code)
    names = Names(miskatonic().board, ("doctor", "hunter"))
    events = event_of("moved", seat=seat, place=place(where), name="walk"), event_of("recovered", seat=seat)
    assert " ".join(describe(event, names).text for event in events) == expected


def test_errors_are_in_the_players_language(tmp_path):
    use_language("es")
    (tmp_path / "empty.json").touch()
    with pytest.raises(BadFile, match=r"^partida .*: el archivo está vacío$"):
        load_save(tmp_path / "empty.json")
    with pytest.raises(BadFile, match=r"^mapa .*: no se puede leer \(el archivo no existe\)$"):
        load_map(tmp_path / "absent.tmx")
    assert in_words(OSError(errno.ENOSPC, "No space left on device")) == "el disco está lleno"
    assert in_words(OSError(errno.EIO, "Input/output error")) == "Input/output error"
    assert grouped(1_000_000) == "1.000.000"
