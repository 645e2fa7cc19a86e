"""No command takes more than linear time in the number of characters. Work is counted in lines run, not timed."""

import sys

import pytest

from tracker.campaign import Campaign, between_fights
from tracker.rules.character import OPPONENTS, PLAYERS, Character
from tracker.rules.commands import Next, Reorder
from tracker.rules.commands.edits import Add, Edit, Remove
from tracker.rules.commands.ending import Reset
from tracker.rules.presets import PRESETS
from tracker.rules.questions import Throw
from tracker.rules.record import replace


def lines_run(work):
    count, former = 0, sys.gettrace()

    def trace(*_):
        nonlocal count
        count += 1
        return trace

    sys.settrace(trace)
    try:
        work()
    finally:
        sys.settrace(former)
    return count


def work_by_command(preset, size):
    campaign = Campaign.in_memory("Crowd", preset)
    cast = tuple((Character(f"Name {number}x", (PLAYERS, OPPONENTS)[number % 2]), 1) for number in range(size))

    def rolling(command):
        campaign.apply(command, {asked.id: Throw((5,)) for asked in campaign.preview(command).questions})

    def first():
        return next(iter(campaign.fight.characters.values()))

    def rename_everyone():
        party = {key: replace(member, notes="changed") for key, member in campaign.shelf.party.items()}
        campaign.edit_shelf(replace(campaign.shelf, party=party), "edit")

    script = {
        "add": lambda: campaign.apply(Add(cast)),
        "start": lambda: rolling(Next()),
        "next": lambda: rolling(Next()),
        "edit": lambda: campaign.apply(Edit(replace(first(), notes="note"))),
        "reorder": lambda: campaign.apply(Reorder(first().id, 3)),
        "remove": lambda: campaign.apply(Remove(first().id)),
        "end": lambda: campaign.end_fight(joining=list(campaign.fight.characters)),
        "undo": campaign.undo,
        "redo": campaign.redo,
        "reset": lambda: campaign.apply(Reset()),
        "muster": rename_everyone,
        "rest": lambda: between_fights.rest(campaign, campaign.shelf.party.values(), ["reload"]),
        "arrive": lambda: (campaign.new_fight("Next", preset), campaign.apply(between_fights.party_arrives(campaign))),
    }
    return {name: lines_run(work) for name, work in script.items()}


@pytest.mark.parametrize("preset", PRESETS)
def test_five_times_the_characters_take_about_five_times_the_work(preset):
    work_by_command(preset, 4)
    few, many = work_by_command(preset, 24), work_by_command(preset, 120)
    assert {name: round(many[name] / few[name], 1) for name in few if many[name] > few[name] * 5.6} == {}
