"""Faults that random play found, each in its shortest form."""

import msgspec
import pytest

from tests.rules.vampire import vampires
from tests.support.fight_driver import Table
from tracker.campaign import Campaign
from tracker.rules.character import PLAYERS, Character
from tracker.rules.commands import Act, DeclareFirst, Next
from tracker.rules.commands.edits import Add, Edit
from tracker.rules.commands.ending import End
from tracker.rules.items import Item, Weapon
from tracker.rules.presets import preset
from tracker.rules.questions import Throw
from tracker.rules.record import replace
from tracker.rules.turn.initiative_rows import foreseen_deeds

ANNA, BORIS = Character("Anna", PLAYERS, {"west": {"speed": 12}}), Character("Boris", sheets={"west": {"speed": 8}})


def test_a_campaign_reopens_with_someone_stuck_at_a_fence(tmp_path):
    campaign = Campaign.in_memory("Fence")
    campaign.apply(Add(((ANNA, 1),)))
    outcome = campaign.apply(
        Act(campaign.fight.active, "climb_over"), {"variant": "fence", "test": Throw(passed=False)}
    )
    assert "stuck_at_fence" in [event.text.id for event in outcome.events]
    campaign.move_to(tmp_path / "fence.takt")
    assert campaign.file.fight(1) == campaign.fight
    campaign.close()


def test_a_value_that_could_not_be_read_back_is_never_stored():
    campaign = Campaign.in_memory("Mistake")
    campaign.apply(Add(((ANNA, 1),)))
    before = campaign.fight, campaign.log()
    with pytest.raises(msgspec.ValidationError):
        campaign.apply(Edit(replace(campaign.fight.characters[1], rounds_spent=1.5, out=True)))
    assert (campaign.file.fight(1), campaign.log()) == (campaign.fight, campaign.log()) == before


def test_a_fight_that_ended_during_its_last_declarations_still_shows_them():
    table = Table("west", ANNA, BORIS)
    table.do(DeclareFirst(True))
    table.act("Boris", "walk")
    table.do(DeclareFirst(False))
    table.do(End())
    assert [deed.action for deed in foreseen_deeds(table.rules, preset("west"), table.fight, table["Boris"])] == [
        "walk"
    ]


def test_declarations_that_nobody_has_begun_can_be_switched_off_at_once():
    table = Table("west", ANNA, BORIS)
    table.do(DeclareFirst(True))
    while table.fight.turn == 1:
        table.do(Next())
    table.do(DeclareFirst(False))
    assert (table.fight.phase, table.active) == ("takt1", "Anna")


def test_the_log_gives_the_rounds_after_a_vampire_reloads():
    table = vampires.fight(vampires.kindred("A", Item("Shotgun", weapon=Weapon(capacity=5))), vampires.kindred("B"))
    table.act("A", "reload")
    assert "Shotgun 5/5" in table.log
