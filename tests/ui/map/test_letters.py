from tests.rules.west.scenes import person
from tracker.rules.commands.edits import Add
from tracker.ui.map.board import board_of


def test_tokens_whose_initials_are_the_same_get_one_more_letter(on_map):
    letters = {"Док": "До", "Джо": "Дж", "Вор 1": "Во1", "Вампир 1": "Ва1", "Вор 2": "В2", "Энн Ли": "ЭЛ"}
    gm, _ = on_map()
    gm.campaign.apply(Add(tuple((person(name), 1) for name in letters)))
    shown = {token.name: token.face.letters for token in board_of(gm.campaign.fight).tokens}
    assert {name: shown[name] for name in letters} == letters
