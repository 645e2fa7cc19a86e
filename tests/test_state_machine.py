"""Plays each preset at random on a real campaign file. For a long run, set TAKT_SOAK to a seed other than 0."""

from collections import Counter
from functools import partial
from itertools import count
from pathlib import Path
from string import Formatter
from tempfile import TemporaryDirectory

import pytest
from hypothesis import HealthCheck, Phase, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule
from hypothesis.stateful import run_state_machine_as_test as run
from msgspec import Struct
from msgspec.structs import astuple

from tests import SOAK
from tests.campaign import retargeting
from tests.support import random_gm, random_map
from tracker.campaign import Campaign
from tracker.campaign.correcting import Correction
from tracker.play.draft import Draft, Request
from tracker.play.table import Table
from tracker.rules.commands import Act, DeclareFirst, Next, due_plan
from tracker.rules.commands.declaring import DeclareAgain
from tracker.rules.commands.edits import Add, Edit
from tracker.rules.commands.ending import Reset, summary
from tracker.rules.labels import item_label
from tracker.rules.party.fighters import as_fighter, participants, with_revisions
from tracker.rules.presets import GAMES, PRESETS, resolve
from tracker.rules.questions import Roll, Throw
from tracker.rules.record import replace
from tracker.rules.secrecy.players_map import public_map
from tracker.rules.secrecy.players_window import public_view
from tracker.rules.sheets import sheet_refusal
from tracker.rules.turn.initiative_rows import foreseen_deeds, lineup, plan_objection
from tracker.rules.turn.order import INITIATIVE, declarations_are_open
from tracker.rules.words import Phrase
from tracker.store.errors import TaktError
from tracker.store.sample_maps import sample_map
from tracker.store.samples import ready_opponents, sample
from tracker.wording import PHRASES, words
from tracker.wording.i18n import set_language

CHANCE = st.randoms(use_true_random=True)


def phrases_in(value):
    if isinstance(value, Phrase):
        yield value
    if isinstance(value, Struct):
        value = astuple(value)
    for part in value.values() if isinstance(value, dict) else value if isinstance(value, tuple | list) else ():
        if isinstance(part, Struct | dict | tuple | list):
            yield from phrases_in(part)


class Speller:
    """Words each shape of phrase once, in both languages, and sees that it is given all its values."""

    def __init__(self):
        self.seen = set()

    def check(self, *values):
        for phrase in phrases_in(values):
            if (shape := (phrase.id, *phrase.values)) not in self.seen:
                english = PHRASES[phrase.id]
                fields = {field for _, field, _, _ in Formatter().parse("".join(english)) if field}
                assert fields <= phrase.values.keys(), phrase
                for language in ("ru", "en"):
                    set_language(language)
                    words(phrase)
                self.seen.add(shape)


def items_of(fight):
    return [*fight.ground, *(item for character in fight.characters.values() for item in character.items)]


def unlinked(fight):
    """A change to an ended fight reaches the party, which gives the fighters new revisions."""
    return with_revisions(fight, {one.id: 0 for one in participants(fight)})


def text_of(events):
    return "\n".join(words(line) for event in events for line in (event.text, *event.details))


class Evening(RuleBasedStateMachine):
    """`past[done]` is the state that the campaign must be in; what follows it is there to be redone."""

    speller = Speller()

    def __init__(self, preset):
        super().__init__()
        self.folder, self.numbers = TemporaryDirectory(), count(1)
        self.path = Path(self.folder.name) / "вечер.takt"
        self.campaign = Campaign.in_memory("Evening", preset)
        self.past, self.done, self.undone_from, self.hidden_at_removal = [self.state()], 0, 0, {}

    def teardown(self):
        self.campaign.close()
        self.folder.cleanup()

    @property
    def fight(self):
        return self.campaign.fight

    def state(self):
        return self.fight, list(self.fight.characters), self.campaign.shelf, self.campaign.log()

    def newcomer(self, character):
        """With a name that is part of no other, so that a search of the players' log for it is exact."""
        return replace(character, name=f"<{next(self.numbers)}>")

    def someone(self, chance):
        return chance.choice(list(self.fight.characters.values()))

    def give(self, command, chance, declared=None):
        """Gives a command, and returns whether it was carried out."""
        before, waive = self.fight, chance.random() < 0.5
        answers = random_gm.any_answers(self.campaign, command, chance, declared)
        outcome = self.campaign.preview(command, answers, waive=waive)
        self.speller.check(replace(outcome, fight=None))
        for odds in outcome.odds if chance.random() < 0.2 else ():
            self.speller.check(found := odds())
            assert all(-1e-9 <= share <= 1 + 1e-9 for _, share in (*found.chances, *found.bars))
        if not self.attempt(lambda: self.campaign.apply(command, answers, waive=waive)):
            assert not outcome.ready
            return False
        assert (
            unlinked(self.fight) == unlinked(outcome.fight) if before.status == "ended" else self.fight == outcome.fight
        )
        if not isinstance(command, Reset):
            self.check_that_items_are_logged(before, outcome.events)
        self.hidden_at_removal |= {
            key: one.hidden and one.name for key, one in before.characters.items() if key not in self.fight.characters
        }
        return True

    def attempt(self, work, is_a_step=False):
        try:
            work()
        except TaktError as error:
            self.speller.check(error.reason)
            return False
        if (state := self.state()) != self.past[self.done] or is_a_step:
            self.done += 1
            self.past[self.done :] = [state]
        return True

    def check_that_items_are_logged(self, before, events):
        """Counts items by their names and rounds, wherever they are; a weapon is logged as it ends up."""
        had, has = ({item.id: words(item_label(item)) for item in items_of(fight)} for fight in (before, self.fight))
        old, new = Counter(had.values()), Counter(has.values())
        vanished = (old - new).keys() & {label for key, label in had.items() if key not in has}
        assert [label for label in (*(new - old), *vanished) if label not in text_of(events)] == []

    @initialize(chance=CHANCE)
    def prepare(self, chance):
        campaign, preset, script = self.campaign, self.fight.preset, sample(self.fight.preset)
        cast = [self.newcomer(one.character(campaign.rules, preset, "en")) for one in script.characters]
        party = {key: replace(member, id=key) for key, member in enumerate(cast[:2], 1)}
        house_rules = random_gm.any_house_rules(campaign.rules, chance)
        campaign.edit_shelf(replace(campaign.shelf, party=party, serial=2, house_rules=house_rules), "preparing")
        campaign.move_to(self.path)
        self.reopen()
        self.past = [self.state()]
        self.give(
            Add(tuple((one, 1) for one in (*map(as_fighter, self.campaign.shelf.party.values()), *cast[2:]))), chance
        )
        if chance.random() < 0.6:
            assert self.give(sample_map(self.campaign.rules, preset, "en", list(self.fight.characters)), chance)
        if campaign.preset.order.may_declare_first and chance.random() < 0.4:
            self.give(DeclareFirst(True), chance)

    @rule(chance=CHANCE)
    def play_on(self, chance):
        for _ in range(chance.randint(3, 12)):
            active = self.fight.characters.get(self.fight.active)
            plan = active and due_plan(self.fight, active)
            if active is None or chance.random() < 0.1:
                self.next(chance)
            elif plan and chance.random() < 0.8:
                self.give(Act(active.id, plan.action), chance, plan.answers)
            else:
                action = random_gm.any_action(self.campaign, active.id, chance)
                self.give(action, chance, random_map.any_path(self.fight, chance))
            self.the_fight_makes_sense()

    @precondition(lambda self: self.fight.characters)
    @rule(chance=CHANCE)
    def act_out_of_turn(self, chance):
        self.give(random_gm.any_action(self.campaign, self.someone(chance).id, chance), chance)

    @rule(chance=CHANCE)
    def next(self, chance):
        before = self.fight
        playable = before.status != "ended" and any(not one.out for one in before.characters.values())
        due = before.active and due_plan(before, before.characters[before.active])
        if self.give(Next(), chance):
            moments = {(fight.turn, fight.phase, fight.active) for fight in (before, self.fight)}
            # Next may give up a pending step or lead to one, and then the same character goes on.
            due = due or (self.fight.active and due_plan(self.fight, self.fight.characters[self.fight.active]))
            assert len(moments) == 2 or (due and due.begun and self.fight.characters != before.characters)
            assert self.fight.turn - before.turn in (0, 1)
        else:
            # What Next asks, such as a roll against frenzy, may have been answered against the rules.
            draft = Draft(Table(self.campaign, chance), Request(Next()))
            assert not playable or retargeting.filled(draft).ready

    @precondition(lambda self: self.fight.status != "ended" and self.fight.characters)
    @rule(chance=CHANCE)
    def pass_until_the_turn_ends(self, chance):
        turn = self.fight.turn
        for _ in range(5 * len(self.fight.characters) + 1):
            if self.fight.turn > turn or all(one.out for one in self.fight.characters.values()):
                return
            self.next(chance)
        raise AssertionError("the turn never ends")

    @precondition(lambda self: self.fight.characters)
    @rule(chance=CHANCE, kind=st.sampled_from([random_gm.any_edit, random_gm.any_ruling]))
    def step_in(self, chance, kind):
        self.give(kind(self.campaign, self.someone(chance), chance), chance)

    @precondition(lambda self: self.fight.characters)
    @rule(chance=CHANCE)
    def rename(self, chance):
        self.give(Edit(self.newcomer(self.someone(chance))), chance)

    @precondition(lambda self: self.fight.characters and declarations_are_open(self.fight))
    @rule(chance=CHANCE)
    def declare_again(self, chance):
        assert self.give(DeclareAgain(self.someone(chance).id), chance)

    @rule(chance=CHANCE)
    def edit_the_map(self, chance):
        for _ in range(chance.randint(1, 4)):
            self.give(random_map.any_map_edit(self.campaign, chance), chance)
            random_map.check_the_map(self.fight)

    @precondition(lambda self: len(self.fight.characters) < 9)
    @rule(chance=CHANCE, copies=st.integers(1, 3), hidden=st.booleans())
    def bring_in(self, chance, copies, hidden):
        game = chance.choice([*GAMES, *(game.folder for game in self.campaign.preset.games * 2)])
        opponent = self.newcomer(chance.choice(ready_opponents(self.campaign.rules, game, "en")))
        assert self.give(Add(((replace(opponent, hidden=hidden), copies),)), chance)

    @rule(chance=CHANCE)
    def end_or_start_over(self, chance):
        if self.fight.status == "ended" or chance.random() < 0.6:
            self.give(Reset(), chance)
        else:
            assert self.attempt(self.campaign.end_fight)

    def some_correction(self, chance):
        steps = [number for number, entry in self.campaign.standing(12) if entry.mark != "struck_out"]
        return Correction(self.campaign, chance.choice(steps)) if steps else None

    @rule(chance=CHANCE)
    def correct_nothing(self, chance):
        before, correction = self.fight, self.some_correction(chance)
        if correction and not correction.old[0].changed_the_party and correction.old[0].entry.mark != "kept":
            order = correction.stuck.order
            correction.answer(order.command, order.answers, order.waive)
            assert correction.stuck is None
            assert self.attempt(correction.confirm, is_a_step=True)
            assert self.fight == before

    @rule(chance=CHANCE, keeping=st.booleans())
    def correct(self, chance, keeping):
        before, correction = self.state(), self.some_correction(chance)
        while correction and (stuck := correction.stuck):
            self.speller.check(stuck.reason)
            if keeping and correction.new and chance.random() < 0.5:
                correction.keep()
            elif not self.settle_stuck_step(correction, stuck, chance):
                correction.drop()
        if correction and self.attempt(correction.confirm, is_a_step=True):
            if not keeping and not any(step.changed_the_party or step.entry.ids for step in correction.old):
                anew, corrected = self.played_anew(correction), replace(self.fight, serial=0)
                past_an_end = any(step.before.status == "ended" for step in correction.old)
                assert unlinked(anew) == unlinked(corrected) if past_an_end else anew == corrected
            self.campaign.undo()
            assert self.state() == before
            self.campaign.redo()

    def settle_stuck_step(self, correction, stuck, chance):
        """Answers it, or lets someone pass before it, if the rules allow that."""
        if not stuck.waiting and not stuck.answerable and (correction.new or not stuck.order):
            return False
        command, give = (Next(), correction.insert) if stuck.waiting else (stuck.order.command, correction.answer)
        request = Request(command, "", {} if stuck.waiting else stuck.order.answers, then=give, stage=correction.stage)
        answers = random_gm.filled_in(Table(self.campaign, chance), request, chance).answers
        preview = partial(resolve, *correction.stage, command)
        if ready := preview(answers, waive=True).ready and chance.random() < 0.85:
            give(command, answers, True)
        return ready

    def played_anew(self, correction):
        """The fight that the corrected commands give when they are simply played, one after another."""
        fight = correction.old[0].before
        for step in filter(lambda step: step.order, correction.new):
            order = step.order
            fight = replace(fight, serial=step.ids[0])
            outcome = resolve(self.campaign.rules, fight, order.command, order.answers, waive=order.waive)
            assert outcome.ready
            fight = outcome.fight
            if step.before.status == "ended":
                # The campaign, and no command, links the fighters anew. A later start copies that into `opening`.
                fight = with_revisions(fight, {one.id: one.revision for one in participants(step.after)})
        return replace(fight, serial=0)

    @precondition(lambda self: self.fight.active and len(self.fight.characters) > 2)
    @rule(chance=CHANCE)
    def correct_a_target(self, chance):
        """It gives the fight that choosing that target first would have."""
        others = [str(key) for key in self.fight.characters if key != self.fight.active]
        attacks = [one.id for one in self.campaign.preset.actions(self.campaign.rules) if one.group == "attack"]
        stage = self.fight, self.campaign.shelf.house_rules, chance.randrange(1000)
        if self.fight.status != "ended" and (
            fights := retargeting.both_ways(*stage, chance.choice(attacks), *chance.sample(others, 2))
        ):
            assert fights[0] == fights[1]

    @precondition(lambda self: self.fight.characters)
    @rule(chance=CHANCE)
    def show_dice_and_back_out(self, chance):
        """No run of Esc, Undo and reopening changes a die that was shown."""
        command = random_gm.any_action(self.campaign, self.fight.active, chance) if self.fight.active else Next()
        draft = random_gm.filled_in(Table(self.campaign, chance), Request(command), chance)
        shown = {one.id: one.throw for one in draft.outcome.questions if isinstance(one, Roll) and one.throw}
        choices = {key: answer for key, answer in draft.answers.items() if not isinstance(answer, Throw)}
        for way in chance.choices(["close", "undo", "go back", "reopen"], k=4):
            done = self.done
            if way == "undo":
                self.attempt(partial(self.campaign.apply, command, draft.answers, waive=True))
                self.walk(self.done - done, 0)
            elif way == "go back":
                self.walk(back := min(done, 3), back)
            elif way == "reopen":
                self.reopen()
            draft = Draft(Table(self.campaign, chance), Request(command, answers=choices))
            assert shown.items() <= draft.answers.items()

    @rule(back=st.integers(1, 5), forward=st.integers(0, 6))
    def undo_and_redo(self, back, forward):
        self.walk(back, forward)

    def walk(self, back, forward):
        for step, by in [(self.campaign.undo, -1)] * back + [(self.campaign.redo, 1)] * forward:
            step()
            self.done = min(max(self.done + by, 0), len(self.past) - 1)
            self.the_campaign_is_where_its_history_says()

    @precondition(lambda self: self.done >= self.undone_from + 15)
    @rule()
    def undo_everything_reopen_and_redo(self):
        done = self.undone_from = self.done
        for _ in range(done):
            self.campaign.undo()
        self.reopen()
        assert self.state() == self.past[0]
        assert self.campaign.step_name() is None
        for _ in range(done):
            self.campaign.redo()

    @rule()
    def reopen(self):
        self.campaign.close()
        self.campaign = Campaign.open(self.path)
        # Waiting for the disk would take most of the time, and guards only against a power cut.
        self.campaign.file.database.db.execute("PRAGMA synchronous = OFF")

    @invariant()
    def the_campaign_is_where_its_history_says(self):
        assert self.state() == self.past[self.done]

    @invariant()
    def the_fight_makes_sense(self):
        rules, preset, fight = self.campaign.rules, self.campaign.preset, self.fight
        characters, items = fight.characters.values(), items_of(fight)
        assert len({item.id for item in items}) == len(items)
        assert len({character.name for character in characters}) == len(characters)
        assert all(0 <= item.weapon.rounds <= item.weapon.capacity for item in items if item.weapon)
        assert all(effect.bearer in fight.characters for effect in fight.effects)
        if fight.status != "ended" and fight.phase != INITIATIVE and any(not one.out for one in characters):
            assert [line.character.id for line in lineup(rules, preset, fight) if line.state == "active"] == [
                fight.active
            ]
        random_map.check_the_map(fight)
        self.speller.check(summary(rules, fight))
        for one in characters:
            assert not sheet_refusal(rules, preset.games, one)
            plan = due_plan(fight, one)
            objection = plan and plan_objection(rules, preset, fight, one, plan)
            self.speller.check(
                objection, preset.order.status(rules, fight, one), foreseen_deeds(rules, preset, fight, one)
            )

    @invariant()
    def nobody_hidden_reaches_the_players(self):
        campaign, present = self.campaign, self.fight.characters
        view = public_view(campaign.rules, campaign.preset, self.fight, self.past[self.done][-1])
        shown = text_of(view.log) + str([(seat.who, seat.done, seat.pending) for seat in view.order])
        hidden = [one.name for one in present.values() if one.hidden]
        hidden += [name for key, name in self.hidden_at_removal.items() if name and key not in present]
        shown += str(public_map(campaign.rules, self.fight).fight.characters)
        assert [name for name in hidden if name in shown] == []


@pytest.mark.parametrize("preset", PRESETS)
def test_nothing_is_lost_or_given_away_in_an_evening_of_random_play(preset):
    size = settings(max_examples=100 if SOAK else 5, stateful_step_count=30, suppress_health_check=list(HealthCheck))
    # Shrinking an evening takes many minutes.
    run(seed(SOAK)(lambda: Evening(preset)), settings=settings(size, phases=[Phase.generate]))
