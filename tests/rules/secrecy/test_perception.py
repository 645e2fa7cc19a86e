from tests.support.fight_driver import Table
from tracker.rules.character import OPPONENTS, PLAYERS, Character
from tracker.rules.commands import DeclareFirst, Note
from tracker.rules.commands.edits import Add, Remove
from tracker.rules.commands.ending import End, Reset
from tracker.rules.items import Item
from tracker.rules.presets import preset
from tracker.rules.questions import Throw
from tracker.rules.record import replace
from tracker.rules.secrecy.lines import public_log
from tracker.rules.secrecy.perception import public_names
from tracker.rules.secrecy.players_window import public_view
from tracker.rules.words import say
from tracker.wording import words


def table():
    anna = Character("Anna", PLAYERS, {"west": {"speed": 12}}, items=(Item("watch"),))
    boris = Character("Boris", OPPONENTS, {"west": {"speed": 10}}, items=(Item("dynamite"),))
    game = Table("west", Character("Sheriff", "neutral", {"west": {"speed": 20}}))
    game.next()
    game.do(Add(((anna, 1), (boris, 1))))
    return game


def view(table):
    return public_view(table.rules, preset(table.fight.preset), table.fight, table.events)


def seen(table):
    events = public_log(table.fight, table.events)
    return "\n".join(words(line) for event in events for line in (event.text, *event.details))


def test_the_players_see_their_own_details_but_only_the_headline_of_an_opponent():
    assert seen(table()).splitlines()[2:] == ["Anna joins the fight", "watch", "Boris joins the fight"]


def test_one_who_changes_sides_takes_their_details_along():
    game = table()
    game.edit("Anna", side=OPPONENTS)
    assert "watch" not in seen(game)


def test_hiding_someone_also_takes_their_earlier_lines_away():
    game = table()
    game.edit("Boris", hidden=True)
    assert "Boris" not in seen(game)
    assert [seat.who.name for seat in view(game).order] == ["Sheriff", "Anna"]


def test_one_removed_while_hidden_stays_out_of_earlier_and_later_lines():
    game = table()
    game.edit("Boris", hidden=True)
    boris = game["Boris"]
    game.do(Remove(boris.id))
    game.do(Note(say("passes", who=boris.who)))
    assert "Anna" in seen(game) and "Boris" not in seen(game)


def test_one_removed_in_plain_sight_stays_in_the_log():
    game = table()
    game.do(Remove(game["Boris"].id))
    assert "Boris joins the fight\nBoris is removed from the fight" in seen(game)


def test_showing_someone_does_not_give_away_what_they_did_unseen():
    game = table()
    game.do(Add(((Character("Sniper", hidden=True), 1),)))
    game.edit("Sniper", hidden=False)
    assert [line for line in seen(game).splitlines() if "Sniper" in line] == ["Sniper comes into view"]


def test_the_summary_of_a_fight_tells_the_players_of_their_own_side_alone():
    game = table()
    game.do(End())
    assert "Anna: still standing" in seen(game)
    assert "Boris:" not in seen(game)


def test_a_fight_shows_nothing_before_its_start_or_after_a_reset():
    game = Table("west", Character("Anna", PLAYERS), Character("Boris"))
    assert (view(game).heading, view(game).order, view(game).party, seen(game)) == ("", (), (), "")
    game.next()
    assert len(view(game).order) == 2
    game.do(Reset())
    assert (view(game).order, seen(game)) == ((), "")
    game.next()
    assert seen(game).count("Anna does nothing") == 1


def test_the_preparation_is_never_read_even_where_it_was_stored_as_public():
    game = Table("west", Character("Anna", PLAYERS), Character("Assassin"))
    game.edit("Assassin", name="Beggar")
    game.do(Add(((Character("Sniper"), 1),)))
    game.do(Remove(game["Sniper"].id))
    game.events = [replace(event, players_see="all") for event in game.events]
    game.next()
    assert seen(game).splitlines() == ["Turn 1", "Anna does nothing"]


def test_earlier_lines_take_a_new_name():
    game = table()
    game.edit("Boris", name="Beggar")
    assert "Beggar joins" in seen(game) and "Boris" not in seen(game)


def test_the_only_bandit_in_sight_has_no_number():
    game = table()
    game.do(Add(((Character("Bandit"), 2), (Character("Agent 47"), 1))))
    game.edit("Bandit 2", hidden=True)
    names = public_names(game.fight)
    assert [names[game[name].id] for name in ("Bandit 1", "Agent 47")] == ["Bandit", "Agent 47"]


def test_the_players_know_all_their_own_declarations_and_none_of_a_gunfighters():
    game = Table("west", Character("Anna", PLAYERS, {"west": {"speed": 12}}), Character("Boris"))
    game.do(DeclareFirst(True))
    game.act("Boris", "walk")
    while game.active == "Boris":
        game.next()
    for _ in range(3):
        game.act("Anna", "turn", waive=True)
    assert {seat.who.name: len(seat.pending) for seat in view(game).order} == {"Anna": 3, "Boris": 0}
    assert (seen(game).count("Anna declares"), seen(game).count("Boris declares")) == (3, 0)


def test_in_vampire_the_players_know_every_declaration_but_one_against_someone_hidden():
    game = Table("vampire", Character("Anna", PLAYERS), Character("Boris"), Character("Clara"))
    game.next({f"initiative.{game[name].id}": Throw((die,)) for name, die in (("Anna", 9), ("Boris", 1), ("Clara", 2))})
    game.act("Boris", "attack", target=str(game["Anna"].id))
    boris = next(seat for seat in view(game).order if seat.who.name == "Boris")
    assert boris.figure == 1 + game["Boris"].trait("vampire", "dexterity") + game["Boris"].trait("vampire", "wits")
    assert "Anna" in words(boris.pending[0]) and "Boris declares" in seen(game)
    game.edit("Anna", hidden=True)
    assert [seat.pending for seat in view(game).order] == [(), ()]
