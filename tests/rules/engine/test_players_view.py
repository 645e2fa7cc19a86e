from tests.support.fight_driver import Table
from tracker.rules.character import OPPONENTS, PLAYERS, Character
from tracker.rules.commands import Note
from tracker.rules.commands.edits import Add, Remove
from tracker.rules.commands.ending import End, Reset
from tracker.rules.engine.players_view import public_log, public_order
from tracker.rules.items import Item
from tracker.rules.presets import preset
from tracker.rules.words import say
from tracker.wording import words


def table():
    anna = Character("Anna", PLAYERS, {"west": {"speed": 12}}, items=(Item("watch"),))
    boris = Character("Boris", OPPONENTS, {"west": {"speed": 10}}, items=(Item("dynamite"),))
    return Table("west", anna, boris)


def seen(table):
    events = public_log(table.fight, table.events)
    return "\n".join(words(line) for event in events for line in (event.text, *event.details))


def test_the_players_see_their_own_details_but_only_the_headline_of_an_opponent():
    assert seen(table()).splitlines() == ["Anna joins the fight", "watch", "Boris joins the fight"]


def test_one_who_changes_sides_takes_their_details_along():
    game = table()
    game.edit("Anna", side=OPPONENTS)
    assert "watch" not in seen(game)


def test_hiding_someone_also_takes_their_earlier_lines_away():
    game = table()
    game.edit("Boris", hidden=True)
    assert "Boris" not in seen(game)
    assert [seat.name for seat in public_order(game.rules, preset("west"), game.fight)] == ["Anna"]


def test_one_removed_while_hidden_stays_out_of_earlier_and_later_lines():
    game = table()
    game.edit("Boris", hidden=True)
    boris = game["Boris"]
    game.do(Remove(boris.id))
    game.do(Note(say("passes", who=boris.who)))
    game.do(Reset())
    assert "Boris" not in seen(game)


def test_one_removed_in_plain_sight_stays_in_the_log():
    game = table()
    game.do(Remove(game["Boris"].id))
    assert "Boris joins the fight\nBoris is removed from the fight" in seen(game)


def test_showing_someone_does_not_give_away_what_they_did_unseen():
    game = table()
    game.do(Add(((Character("Sniper", hidden=True), 1),)))
    game.edit("Sniper", hidden=False)
    assert "Sniper" not in seen(game)


def test_the_summary_of_a_fight_tells_the_players_of_their_own_side_alone():
    game = table()
    game.do(End())
    assert "Anna: still standing" in seen(game)
    assert "Boris:" not in seen(game)
