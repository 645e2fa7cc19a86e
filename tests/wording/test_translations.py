import ast
import re
from string import Formatter

import pytest
from babel.messages import pofile

from tests import ROOT
from tests.wording.messages import calls, source_messages
from tracker.rules.words import Sum, Term, say
from tracker.wording import PHRASES, TABLES, words
from tracker.wording.i18n import set_language


def russian():
    found = {}
    for path in (ROOT / "resources/translations/ru").glob("*.po"):
        with path.open("rb") as file:
            found |= {(message.context, message.id): message.string for message in pofile.read_po(file) if message.id}
    return found


def forms(text):
    return text if isinstance(text, tuple) else (text,)


def fields(text):
    return {(field, style) for _, field, style, _ in Formatter().parse(text) if field}


def test_every_message_has_its_russian_and_no_russian_is_left_over():
    assert set(russian()) ^ set(source_messages()) == set()


def test_a_translation_keeps_its_placeholders_and_has_three_plurals():
    for (_, english), translated in russian().items():
        assert len(forms(translated)) == (3 if isinstance(english, tuple) else 1), english
        for text in forms(translated):
            assert text, english
            assert fields(text) == fields(forms(english)[-1]), english


def test_a_phrase_id_stands_in_one_table():
    assert sum(map(len, TABLES)) == len(PHRASES)


def ids(node):
    if isinstance(node, ast.IfExp):
        return ids(node.body) + ids(node.orelse)
    return [node.value] if isinstance(node, ast.Constant) else []


def test_every_phrase_that_is_said_has_words_and_its_values():
    for path, call in calls("say"):
        for phrase in ids(call.args[0]):
            assert phrase in PHRASES, path
            given = {keyword.arg for keyword in call.keywords}
            assert None in given or {field for field, _ in fields(forms(PHRASES[phrase])[-1])} <= given, (path, phrase)


def test_the_source_holds_no_visible_russian():
    for path, call in calls("tr", "trn"):
        assert not re.search("[а-я]{7}", call.args[0].value), path


@pytest.mark.parametrize(("turns", "text"), [(1, "1 ход"), (3, "3 хода"), (11, "11 ходов"), (21, "21 ход")])
def test_russian_plurals(turns, text):
    set_language("ru")
    assert words(say("summary.turns", n=turns)) == text


def test_figures_follow_the_language():
    total = Sum((Term("a", -3.5), Term("b", 1, "house")))
    assert words(total) == "−3.5 (a) + 1 (b, house rule) = −2.5"
    set_language("ru")
    assert words(total) == "−3,5 (a) + 1 (b, правило стола) = −2,5"


def test_no_message_has_two_translations():
    translations = {}
    for path in (ROOT / "resources/translations/ru").glob("*.po"):
        with path.open("rb") as file:
            for message in filter(lambda one: one.id, pofile.read_po(file)):
                assert translations.setdefault((message.context, message.id), message.string) == message.string
