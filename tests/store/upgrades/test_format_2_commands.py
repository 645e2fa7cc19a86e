"""A campaign that release 2.0 (commit e3080c4) wrote, with a step for every kind of command that it had."""

import shutil
from contextlib import closing
from random import Random

import pytest

from tests.store.format_guard import FOLDER
from tracker.campaign import Campaign
from tracker.campaign.correcting import Correction
from tracker.campaign.past import steps_from
from tracker.play.draft import Draft, Request
from tracker.play.table import Table
from tracker.rules.fight import Fight
from tracker.rules.map.editing.edits import NewMap
from tracker.rules.presets import resolve
from tracker.rules.questions import Roll, Throw


@pytest.fixture
def campaign(tmp_path):
    with closing(Campaign.open(shutil.copyfile(FOLDER / "2-every-command.takt", tmp_path / "old.takt"))) as campaign:
        yield campaign


def test_every_step_finds_its_command(campaign):
    found = set()
    for fight in campaign.fights():
        campaign.switch_to(fight)
        found |= {step.order.command.stored_as for step in steps_from(campaign, 1)}
    assert sorted(found) == (FOLDER / "2.commands.txt").read_text(encoding="utf-8").split()


@pytest.mark.parametrize("fight", range(1, 6))
def test_every_step_can_be_corrected(campaign, fight):
    campaign.switch_to(fight)
    played = campaign.fight
    for number, _ in campaign.standing():
        correction = Correction(campaign, number)
        order = correction.stuck.order
        correction.answer(order.command, order.answers, order.waive)
        while correction.stuck:
            correction.keep()
        correction.confirm()
        assert campaign.fight.characters.keys() == played.characters.keys()
        assert "corrected" in [entry.mark for _, entry in campaign.standing()]
        campaign.undo()
        assert campaign.fight == played


def test_an_old_map_keeps_showing_all_when_its_step_is_given_again(campaign):
    shown = []
    for fight in campaign.fights():
        campaign.switch_to(fight)
        commands = (step.order.command for step in steps_from(campaign, 1))
        for command in (one for one in commands if isinstance(one, NewMap)):
            fresh = resolve(campaign.rules, Fight("", campaign.fight.preset), command).fight
            shown.append((command.saved.map.players_see, fresh.map.players_see))
    assert ("all", "all") in shown and all(stored == given for stored, given in shown)


def test_undo_gives_back_the_dice_of_an_old_step(campaign):
    found = 0
    for fight in campaign.fights():
        campaign.switch_to(fight)
        for step in reversed(steps_from(campaign, 1)):
            campaign.undo()
            chosen = {key: one for key, one in step.order.answers.items() if not isinstance(one, Throw)}
            draft = Draft(Table(campaign, Random(1)), Request(step.order.command, answers=chosen))
            asked = resolve(campaign.rules, step.before, step.order.command, step.order.answers).questions
            thrown = {one.id: one.throw for one in asked if isinstance(one, Roll) and one.throw}
            assert thrown.items() <= draft.answers.items()
            found += len(thrown)
    assert found


def test_redo_takes_an_old_steps_dice_again(campaign):
    campaign.switch_to(1)
    while campaign.step_name():
        campaign.undo()
    assert campaign.file.dice
    while campaign.step_name(redo=True):
        campaign.redo()
    assert not campaign.file.dice
