"""Plays out a turn twice: with the wrong target, which is then corrected, and with the right one from the start."""

from random import Random
from zlib import crc32

from tracker.campaign import Campaign
from tracker.campaign.correcting import Correction
from tracker.play import beginning
from tracker.play.draft import Draft, Request
from tracker.play.referee import Referee
from tracker.play.table import Table
from tracker.rules.commands import Next
from tracker.rules.questions import TARGET, Throw
from tracker.rules.record import replace
from tracker.store.campaign.steps import Entry


class LoadedTable(Table):
    """Every die of one question shows one face, so that both turns get the same dice in whatever order."""

    def __init__(self, fight, house_rules, seed):
        super().__init__(Campaign.in_memory(fight.name, fight.preset), Random())
        self.campaign.edit_shelf(replace(self.campaign.shelf, house_rules=house_rules), "house rules")
        self.campaign.record(Entry("copied"), fight)
        self.seed = seed

    def throw(self, roll):
        if roll.id.endswith("location"):
            return Throw((1,))  # Its die depends on the target's cover, and this face is on all of them.
        return Throw((crc32(f"{self.seed}{roll.id}".encode()) % roll.sides + 1,) * roll.count)


def filled(draft):
    """As a GM who gives a distance where one is wanted, has all the dice rolled, and overrules any objection."""
    for _ in range(3):
        draft.waived = False
        if any(map(draft.is_due, draft.unrolled())):
            draft.roll_all()
        draft.waived = True
        draft.update()
        draft.answer_for_everyone()
        if (asked := draft.outcome.question) and asked.id.endswith("range"):
            draft.give(asked.id, 10)
    return draft


def play_out(table, turn):
    """Does what is pending, and passes otherwise. False if something pending had to be given up."""
    referee = Referee(table)
    while referee.fight.turn == turn and referee.active:
        if (draft := referee.pending()) and not filled(draft).ready:
            return False
        assert draft.commit() if draft else referee.skip()
    return True


def played(fight, house_rules, seed, action, target):
    table = LoadedTable(fight, house_rules, seed)
    draft = filled(beginning.picked(table, Referee(table).active, action, {TARGET: target}))
    aimed = draft.ready and any(one.id == TARGET and one.value == target for one in draft.outcome.questions)
    return table if aimed and draft.commit() and play_out(table, fight.turn) else None


def both_ways(fight, house_rules, seed, action, wrong, right):
    """The corrected fight and the one played right, or None if either target cannot be played out."""
    table, twin = (played(fight, house_rules, seed, action, target) for target in (wrong, right))
    if not (table and twin):
        return None
    correction = Correction(table.campaign, 2)
    while stuck := correction.stuck:
        if stuck.waiting:
            pending = Referee(LoadedTable(correction.fight, house_rules, seed)).pending()
            command, answers = (pending.command, filled(pending).answers) if pending else (Next(), {})
            correction.insert(command, answers, True)
        elif stuck.answerable or not correction.new:
            order = stuck.order
            draft = Draft(table, Request(order.command, "", order.answers, True, print, stage=correction.stage))
            if not correction.new:
                draft.give(TARGET, right)
            correction.answer(order.command, filled(draft).answers, True)
        else:
            correction.drop()
    correction.confirm()
    play_out(table, fight.turn)
    return replace(table.fight, serial=0), replace(twin.fight, serial=0)
