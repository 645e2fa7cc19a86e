"""Two fights are played alike at random, but in one of them somebody lurks who touches nobody."""

import random

import pytest

from tests.support.random_gm import answer_all, any_action, any_throw
from tracker.campaign import Campaign
from tracker.play.report.contents import WHOLE_FIGHT, report
from tracker.play.report.forms import FORMS, write_report
from tracker.rules.character import OPPONENTS, PLAYERS
from tracker.rules.commands import Act, DeclareFirst, Next
from tracker.rules.commands.edits import Add, Edit, SetEffect
from tracker.rules.commands.ending import End
from tracker.rules.fight import TimedEffect
from tracker.rules.questions import Choice, Roll
from tracker.rules.record import replace
from tracker.rules.secrecy.players_window import choosing, public_view
from tracker.store.samples import sample
from tracker.ui.players.cards import faces
from tracker.ui.players.window import PlayersWindow
from tracker.ui.widgets.theme import apply_theme

STEPS = 45


class Twin:
    def __init__(self, preset):
        self.campaign = Campaign.in_memory("Test", preset)
        self.cast = [one.character(self.campaign.rules, preset, "en") for one in sample(preset).characters]
        self.cast = [replace(one, hidden=False) for one in self.cast]
        self.view, self.log = None, []
        self.play(Add(tuple((one, 1) for one in self.cast)))

    def rolled(self, command, answers, chance):
        """With the dice that are still wanted."""
        answers = dict(answers)
        while isinstance(roll := self.campaign.preview(command, answers).question, Roll) and roll.id not in answers:
            answers[roll.id] = any_throw(roll, chance)
        return answers

    def play(self, command, answers=None):
        campaign = self.campaign
        self.log += campaign.apply(command, answers).events
        self.view = public_view(campaign.rules, campaign.preset, campaign.fight, self.log, self.view)

    def exports(self):
        reports = report(self.campaign), report(self.campaign, WHOLE_FIGHT)
        return [write_report(one, form) for one in reports for form in FORMS.values()]

    def picture(self):
        window = PlayersWindow(lambda key: None)
        window.resize(1024, 600)
        window.show_view(self.view, dict(faces(self.campaign.rules, self.campaign.preset, self.view)), None)
        return window.grab().toImage()


def bring_in_the_lurker(plain, haunted, chance):
    """He is somebody's namesake and equal, so he may tie with them. The fights go on with the same free ids."""
    like = chance.choice(haunted.cast)
    add = Add(((replace(like, side=chance.choice([OPPONENTS, OPPONENTS, PLAYERS]), hidden=True), 1),))
    haunted.play(add, haunted.rolled(add, {}, chance))
    plain.campaign.fight = replace(plain.campaign.fight, serial=haunted.campaign.fight.serial)
    return max(haunted.campaign.fight.characters)


def let_the_lurker_act(haunted, lurker, chance):
    campaign = haunted.campaign
    while lurker and campaign.fight.active == lurker:
        before, command = campaign.fight, any_action(campaign, lurker, chance)
        answers = haunted.rolled(command, {}, chance)
        outcome = campaign.preview(command, answers)
        after = outcome.fight.with_character(before.characters[lurker])
        asks_whom = any(question.id.endswith("target") for question in outcome.questions)
        touches = asks_whom or replace(after, active=lurker) != before
        haunted.play(*((command, answers) if outcome.ready and not touches else (Next(),)))


def any_step(campaign, chance):
    fight, luck = campaign.fight, chance.random()
    anyone = chance.choice(list(fight.characters.values()))
    if luck < 0.05:
        return SetEffect(TimedEffect("smoke", 1, "end", anyone.id, anyone.id))
    if luck < 0.09:
        return Edit(replace(anyone, posture="prone"))
    return any_action(campaign, fight.active, chance) if fight.active and luck < 0.8 else Next()


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("preset", ["west", "pool", "vampire", "combined"])
def test_nothing_that_the_players_see_changes_with_a_hidden_character(qapp, preset, seed):
    apply_theme(qapp, "dark")
    chance, plain, haunted = random.Random(seed), Twin(preset), Twin(preset)
    if seed == 1 and plain.campaign.preset.order.may_declare_first:
        for twin in (plain, haunted):
            twin.play(DeclareFirst(True))
    lurker, compared = 0, 0
    for step in range(STEPS):
        if step == seed * 3:
            lurker = bring_in_the_lurker(plain, haunted, chance)
            let_the_lurker_act(haunted, lurker, chance)
        command = any_step(plain.campaign, chance)
        answers = answer_all(lambda given, command=command: plain.campaign.preview(command, given), chance, {})
        outcome = plain.campaign.preview(command, answers)
        if not outcome.ready:
            continue
        answers |= {one.id: one.value for one in outcome.questions if isinstance(one, Choice)}
        also = haunted.rolled(command, answers, chance)
        if isinstance(command, Act):
            drafts = [
                choosing(twin.campaign.fight, command.actor, "", twin.campaign.preview(command, given))
                for twin, given in ((plain, answers), (haunted, also))
            ]
            assert drafts[0] == drafts[1]
        before = plain.view
        plain.play(command, answers)
        haunted.play(command, also)
        if lurker and haunted.campaign.fight.active == lurker and before.order:
            assert (haunted.view.heading, haunted.view.order) == (before.heading, before.order)
        let_the_lurker_act(haunted, lurker, chance)
        if plain.campaign.fight.status == "running":
            assert haunted.view == plain.view
            compared += 1
    assert compared > STEPS / 3
    assert haunted.picture() == plain.picture()
    for twin in (plain, haunted):
        twin.play(End())
    assert (haunted.view, haunted.exports()) == (plain.view, plain.exports())
