"""Two fights are played alike at random, but in one of them somebody lurks who touches nobody.

The lurker is hidden by the GM, or shut in a far room under fog. He is named, renamed, overruled, moved and removed at
random, and acts as he likes. All that the players get must be the same in both fights, state by state.
`tests/play/test_known.py` does the like for turns in which every action waits.
"""

import os
import random
from itertools import product

import pytest

from tests.support.random_gm import any_action, any_answers, any_edit, any_throw
from tracker.campaign import Campaign
from tracker.play.known import known
from tracker.play.report.contents import WHOLE_FIGHT, report
from tracker.play.report.forms import FORMS, write_report
from tracker.rules.character import OPPONENTS, PLAYERS
from tracker.rules.commands import Act, DeclareFirst, Next, Note, due_plan
from tracker.rules.commands.edits import Add, Edit, EditScene, Remove, SetEffect
from tracker.rules.commands.ending import End
from tracker.rules.fight import TimedEffect
from tracker.rules.map.editing import drawing
from tracker.rules.map.editing.edits import Draw, NewMap, Place, RemoveMap
from tracker.rules.map.records import Obstacle, Position, SavedMap
from tracker.rules.naming import split_number
from tracker.rules.questions import Choice, Roll
from tracker.rules.record import replace
from tracker.rules.secrecy.players_map import public_map
from tracker.rules.secrecy.players_window import choosing
from tracker.store.samples import sample
from tracker.ui.players.cards import faces
from tracker.ui.players.window import PlayersWindow
from tracker.ui.widgets.theme import apply_theme

STEPS = 50
SEEDS = (
    range(int(os.environ["TAKT_SOAK"]), int(os.environ["TAKT_SOAK"]) + 24) if "TAKT_SOAK" in os.environ else range(4)
)
CELLAR, IN_THE_CELLAR = drawing.rectangle("room", (300_000, 0), (400_000, 100_000)), (350_000, 50_000)
"""Far enough for a shout not to carry, and large enough for any run."""


class Twin:
    def __init__(self, preset):
        self.campaign = Campaign.in_memory("Test", preset)
        self.cast = [one.character(self.campaign.rules, preset, "en") for one in sample(preset).characters]
        self.cast = [replace(one, hidden=False) for one in self.cast]
        self.view, self.states = None, []
        self.play(Add(tuple((one, 1) for one in self.cast)))

    @property
    def fight(self):
        return self.campaign.fight

    def rolled(self, command, answers, chance):
        """With the dice that are still wanted."""
        answers = dict(answers)
        while isinstance(roll := self.campaign.preview(command, answers).question, Roll) and roll.id not in answers:
            answers[roll.id] = any_throw(roll, chance)
        return answers

    def play(self, command, answers=None, waive=False):
        campaign = self.campaign
        campaign.apply(command, answers, waive=waive)
        shown = known(campaign)
        self.view = shown.view(1000)
        state = self.view, public_map(campaign.rules, shown.fight) if shown.fight.map else None
        self.states += [state] if self.view.heading and [state] != self.states[-1:] else []

    def exports(self):
        reports = report(self.campaign), report(self.campaign, WHOLE_FIGHT)
        return [write_report(one, form) for one in reports for form in FORMS.values()]

    def picture(self):
        window = PlayersWindow(lambda key: None)
        window.resize(1024, 600)
        window.show_view(self.view, dict(faces(self.campaign.rules, self.campaign.preset, self.view)), None)
        return window.grab().toImage()


class Haunting:
    def __init__(self, preset, chance, *, fogged):
        self.plain, self.haunted = self.twins = Twin(preset), Twin(preset)
        self.chance, self.fogged, self.lurker = chance, fogged, 0

    def any_name(self):
        """Often that of somebody in plain sight."""
        return split_number(
            self.chance.choice([*self.haunted.cast, *[replace(self.haunted.cast[0], name="Sniper")]]).name
        )[0]

    def in_secret(self, command, answers=None, waive=False):
        """The fights go on with the same free ids, and with nothing that the lurker has dropped."""
        # The plain fight may be ahead, by a drop that still waits for the lurker here.
        may_lie = {item.id for twin in self.twins for item in twin.fight.ground}
        self.haunted.play(command, self.haunted.rolled(command, answers or {}, self.chance), waive)
        fight = self.haunted.fight
        if (ground := tuple(item for item in fight.ground if item.id in may_lie)) != fight.ground:
            self.haunted.play(EditScene(ground, fight.fixtures))
        self.plain.campaign.fight = replace(self.plain.fight, serial=self.haunted.fight.serial)

    def bring_in_the_lurker(self):
        side = OPPONENTS if self.fogged else self.chance.choice([OPPONENTS, OPPONENTS, PLAYERS])
        like = replace(self.chance.choice(self.haunted.cast), name=self.any_name(), side=side, hidden=True)
        if "west" in like.sheets:
            like = like.with_traits("west", speed=self.chance.randint(5, 15))
        self.in_secret(Add(((like, 1),)))
        self.lurker = max(self.haunted.fight.characters)
        if self.fogged and self.haunted.fight.map:
            for twin in self.twins if self.plain.fight.status == "prepared" else ():
                # Before the start, a drag of any token turns everyone to their foes.
                twin.play(Place(min(self.plain.fight.positions)))
            self.in_secret(Place(self.lurker, IN_THE_CELLAR))
            self.in_secret(Edit(replace(self.haunted.fight.characters[self.lurker], hidden=False)))

    def meddle_with_the_lurker(self):
        one, luck = self.haunted.fight.characters[self.lurker], self.chance.random()
        if luck < 0.15:
            self.in_secret(Remove(one.id))
            self.lurker = 0
            return
        edit = any_edit(self.haunted.campaign, one, self.chance).character
        renamed = replace(one, name=f"{self.any_name()} {self.chance.randint(1, 9)}")
        command = self.chance.choice([
            Edit(replace(edit, hidden=one.hidden, side=one.side)),
            Edit(renamed),
            SetEffect(TimedEffect("curse", 1, "end", one.id, one.id)),
        ])  # fmt: skip
        if not self.haunted.campaign.preview(command).refusals:
            self.in_secret(command)

    def let_the_lurker_act(self):
        campaign, lurker = self.haunted.campaign, self.lurker
        for attempt in range(100):
            if not lurker or campaign.fight.active != lurker or campaign.fight.status != "running":
                return
            before, command = campaign.fight, any_action(campaign, lurker, self.chance)
            answers = any_answers(campaign, command, self.chance)
            outcome = campaign.preview(command, answers, waive=True)
            # Doors and horses may be seen, words and sneaking heard, and one who hides by the rules found by them.
            aimed = any(question.id.endswith(("target", "fixture")) for question in outcome.questions)
            aimed = aimed or (command.action in ("speak", "sneak") and not (self.fogged and before.map))
            aimed = aimed or any(marker.hides for marker in outcome.fight.characters[lurker].markers)
            if attempt < 4 and outcome.ready and not aimed and self.rest_of(outcome.fight) == self.rest_of(before):
                self.in_secret(command, answers, waive=True)
            else:
                self.in_secret(Next())

    def rest_of(self, fight):
        """All of a fight that the lurker must leave alone."""
        others = {key: replace(one, turn=one.turn.plans) for key, one in fight.characters.items() if key != self.lurker}
        places = {key: place for key, place in fight.positions.items() if key != self.lurker}
        return others, places, fight.ground, fight.fixtures, fight.obstacles, fight.turn

    def new_map(self):
        walls = (Obstacle("wall", (self.any_point(), self.any_point())) for _ in range(2))
        places = {self.lurker: Position(IN_THE_CELLAR)} if self.fogged else {}
        return NewMap(SavedMap(obstacles=(CELLAR, *walls)), places)

    def any_point(self):
        return self.chance.randint(0, 3000), self.chance.randint(0, 2000)

    def any_step(self):
        """A command for both fights, which leaves the lurker out."""
        fight, chance, luck = self.plain.fight, self.chance, self.chance.random()
        if luck > 0.3:
            return any_action(self.plain.campaign, fight.active, chance) if fight.active and luck < 0.85 else Next()
        if not fight.characters:
            return Add(((chance.choice(self.plain.cast), 1),))
        anyone = chance.choice(list(fight.characters.values()))
        return chance.choice([
            SetEffect(TimedEffect("smoke", 1, "end", anyone.id, anyone.id)),
            Edit(replace(anyone, posture="prone")),
            Edit(replace(anyone, name="Stranger")),
            Add(((chance.choice(self.plain.cast), chance.randint(1, 2)),)),
            Remove(anyone.id),
            Note("Dusk falls"),
            self.new_map(),
            Place(anyone.id, self.any_point()),
            Draw((Obstacle("wall", (self.any_point(), self.any_point())),)),
            *[RemoveMap()] * (fight.status == "running"),
        ])  # fmt: skip

    def play_both(self, command):
        """Returns whether the step could be taken."""
        plain, haunted = self.twins
        answers = any_answers(plain.campaign, command, self.chance)
        outcome = plain.campaign.preview(command, answers, waive=True)
        if not outcome.ready:
            return False
        answers |= {one.id: one.value for one in outcome.questions if isinstance(one, Choice)}
        also = haunted.rolled(command, answers, self.chance)
        if isinstance(command, Act) and plain.fight.status == "running":
            drafts = [
                choosing(twin.fight, command.actor, "", twin.campaign.preview(command, given))
                for twin, given in ((plain, answers), (haunted, also))
            ]
            assert drafts[0] == drafts[1]
        if isinstance(command, Edit):
            # The GM edits the character as they are in that fight: with that name, and that past.
            there = haunted.fight.characters[command.character.id]
            kept = command.character.name == plain.fight.characters[there.id].name
            edited = replace(command.character, name=there.name) if kept else command.character
            twin_edit = Edit(replace(edited, turn=there.turn))
        plain.play(command, answers, True)
        haunted.play(twin_edit if isinstance(command, Edit) else command, also, True)
        self.let_the_lurker_act()
        while isinstance(command, Act) and (plan := self.left_waiting(command.actor)):
            # The lurker's slot came between the action and its moment, so the GM gives its dice only now.
            own = {key.partition(".")[2]: one for key, one in also.items() if key.startswith(f"{plan.action}#")}
            rest, given = (
                Act(command.actor, plan.action),
                plan.answers | (also if plan.action == command.action else own),
            )
            haunted.play(rest, haunted.rolled(rest, given, self.chance), True)
            self.let_the_lurker_act()
        plain.campaign.fight = replace(plain.fight, serial=max(plain.fight.serial, haunted.fight.serial))
        return True

    def left_waiting(self, actor):
        """The part of an action that is due in the haunted fight alone."""
        plain, haunted = (due_plan(one.fight, one.fight.characters[actor]) for one in self.twins)
        return (
            haunted if actor == self.haunted.fight.active and haunted and haunted.begun and haunted != plain else None
        )


ONCE_TOLD = [
    pytest.param("vampire", 6056, id="no turn passes once only the unseen are left"),
    pytest.param("pool", 270418, id="the report is whole though the unseen have played on"),
    pytest.param("combined", 271509, id="a shot that waits only for the unseen is not held for that"),
    pytest.param("combined", 273513, id="what a hidden runner drops is not on the map"),
    pytest.param("vampire", 274519, id="a lone newcomer has no number for an unmet namesake"),
    pytest.param("combined", 275511, id="a door that is not drawn is no part of the players' map"),
    pytest.param("west", 273516, id="the longest move is stored, though a second is overruled"),
    pytest.param("combined", 275521, id="one who moves under fog with no path sets off nothing that a player holds"),
    pytest.param("vampire", 281420, id="a fall does not wait for someone unseen who has joined late"),
    pytest.param("vampire", 301521, id="a sword that one of two unseen knocks away is gone as soon as that is read"),
    pytest.param("west", 281812, id="an overruled second move is the one that is made, also after a wait"),
    pytest.param("west", 281501, id="metres that are bought on top of the longest move are cut off"),
]


@pytest.mark.parametrize(("preset", "seed"), [*product(["west", "pool", "vampire", "combined"], SEEDS), *ONCE_TOLD])
def test_nothing_that_the_players_get_changes_with_someone_unseen(qapp, preset, seed):
    apply_theme(qapp, "dark")
    chance = random.Random(seed)
    game = Haunting(preset, chance, fogged=seed % 2 == 1)
    plain, haunted = game.twins
    if game.fogged:
        game.play_both(game.new_map())
    if seed % 4 > 1 and plain.campaign.preset.order.may_declare_first:
        game.play_both(DeclareFirst(True))
    compared = 0
    for _ in range(STEPS):
        if not game.lurker and chance.random() < 0.4:
            game.bring_in_the_lurker()
        elif game.lurker and chance.random() < 0.2:
            game.meddle_with_the_lurker()
        game.let_the_lurker_act()
        if haunted.fight.status == "prepared" and haunted.fight.active == game.lurker > 0:
            game.in_secret(Remove(game.lurker))
            game.lurker = 0
        played = game.play_both(game.any_step())
        if played and plain.fight.status == "running":
            assert haunted.view == plain.view
            assert haunted.states == plain.states
            compared += 1
        if plain.fight.turn != haunted.fight.turn and all(one.out for one in plain.fight.characters.values()):
            break  # The lurker has played on alone, so whoever came now would come at another time.
    assert compared > STEPS / 3
    assert haunted.picture() == plain.picture()
    assert haunted.exports() == plain.exports()
    for twin in game.twins:
        twin.play(End())
    assert (haunted.view, haunted.exports()) == (plain.view, plain.exports())
