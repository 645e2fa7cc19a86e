"""Wild West turns that are full of waits, played twice: the second time somebody hidden has slots in between.

Each GM plays by the same script and the same dice, and the players must be shown the same states in the same order.
"""

import os
import random
from itertools import cycle, product

import pytest

from tests.rules.map.scenes import cm, line, through
from tests.rules.west.scenes import Street, person, thing
from tests.support.fight_driver import Refused, question
from tests.support.melee import named
from tests.support.scenes import gunfight
from tracker.campaign import Campaign
from tracker.play.known import known
from tracker.play.report.contents import report
from tracker.rules.commands import Act, DeclareFirst, Next, Withdraw, due_plan
from tracker.rules.commands.edits import Add, Edit, MoveItem
from tracker.rules.commands.who_decides import WhoDecides
from tracker.rules.map.editing.edits import NewMap, Place
from tracker.rules.map.records import Position, SavedMap
from tracker.rules.presets import resolve
from tracker.rules.questions import Choice, Roll, Throw
from tracker.rules.record import replace
from tracker.rules.secrecy.players_map import public_map
from tracker.rules.west.deeds import ShotDeed, SimpleDeed
from tracker.wording import words

FIRST = int(os.environ.get("TAKT_SOAK", "0"))
SEEDS = range(FIRST, FIRST + (100 if "TAKT_SOAK" in os.environ else 8))
MISS = {"range": 10, "hit": Throw((1,))}
PLACES = {"A": (0, 0), "B": (12, 0), "C": (0, 6), "Lurker": (40, 40)}
FOES = {"A": "B", "B": "AC", "C": "B"}
HARMLESS = [
    ("cover", {"variant": "hide"}), ("cover", {"variant": "peek"}), ("posture", {"variant": "lie_down"}),
    ("posture", {"variant": "kneel"}), ("look", {}), ("handle", {}), ("quick_draw", {}),
]  # fmt: skip
STEPS = [*HARMLESS, ("speak", {}), ("leap", {}), *[("snap_shot", {}), ("quick_shot", {})] * 2]
MAINS = "shoot", "shoot", "aim", "walk", "run", "run", "prepare", "watch", "recover", "", ""
WHENS = "start1", "start1", "start1", "end1", "start2", "end2", "trigger"


class Game:
    """What a character chooses and rolls depends only on the seed, the turn and their name."""

    def __init__(self, preset, seed, *, haunted, restless=False):
        self.seed, self.restless, self.shown, self.scripts = seed, restless, [], {}
        self.campaign = campaign = Campaign.in_memory("Test", "west" if preset == "gm" else preset)
        names = list(FOES)
        campaign.apply(Add(tuple((self.gunman(name), 1) for name in names)))
        self.ids = {one.name: key for key, one in self.fight.characters.items()}
        if seed % 2:
            walls = tuple(line("low", (x, -1), (x, 1)) for x in (0.6, 11.4))
            places = {self.ids[name]: Position(cm(PLACES[name])) for name in names}
            campaign.apply(NewMap(SavedMap(obstacles=walls), places))
        if haunted:
            campaign.apply(Add(((self.gunman("Lurker"), 1),)))
            self.ids["Lurker"] = max(self.fight.characters)
        campaign.apply(WhoDecides(gm=preset == "gm"))
        if haunted and self.fight.map:
            campaign.apply(Place(self.ids["Lurker"], cm(PLACES["Lurker"])))
        campaign.apply(DeclareFirst(seed % 4 > 1))
        for _ in range(300):
            if self.look().turn > 2 or not (self.fight.active or self.fight.phase == "initiative"):
                return
            self.play_slot()
        raise AssertionError("the turns do not end")

    @property
    def fight(self):
        return self.campaign.fight

    def look(self):
        campaign, shown = self.campaign, known(self.campaign)
        on_map = public_map(campaign.rules, shown.fight) if shown.fight.map else None
        state = shown.view(1000), replace(report(campaign), fight=None), on_map
        self.shown += [state] if state[0].heading and [state] != self.shown[-1:] else []
        return shown.fight

    def chance(self, *about):
        return random.Random(" ".join(map(str, (self.seed, *about))))

    def gunman(self, name):
        chance, lurks = self.chance(name), name == "Lurker"
        guns, side = (thing("colt", "right"), thing("navy", "holster")), "players" if name in "AC" else "opponents"
        speed, cover = chance.randint(5, 12) if lurks else chance.randint(8, 11), chance.choice(["none", "hidden"])
        one = person(name, *guns, side=side, cover=cover, speed=speed, accuracy=12, agility=5, quick_draw=3, fatigue=2)
        return replace(one.with_traits("pool", shooting=5, reaction=4), hidden=lurks)

    def aim(self, name):
        chance = self.chance(name, self.fight.turn, "aim")
        target = str(self.ids[chance.choice(FOES.get(name, "A"))])
        hold = chance.random() < 0.5
        return {"target": target, "slowdown": chance.choice([0, 0, 2, 4]), "hold": hold, "at_random": True}

    def script(self, name):
        """A main action with its steps and purchases, or a few simple actions."""
        chance, aim, (x, y) = self.chance(name, self.fight.turn), self.aim(name), PLACES[name]
        steps, action = HARMLESS if name == "Lurker" else STEPS, chance.choice(MAINS)
        if name == "Lurker" and self.restless:
            return [("look", {})] * 12  # A slot in every unit of time, so that all that can wait does.
        if name == "Lurker" and action in ("shoot", "aim", "prepare"):
            action = ""
        if not action:
            return [(key, aim | answers) for key, answers in chance.choices(steps, k=4)]
        way = through((x, y + chance.choice([-12, -4, 4, 12]))) if self.fight.map else {}
        watch = {"watch": chance.choice([aim["target"], str(self.ids[name])])}
        answers = aim | way | watch | {"nice": 12, "damnit": 0, "steps": (), "ducks": chance.random() < 0.5}
        answers["buy_nice"] = ("reaction",) * (chance.random() < 0.25)
        extras = [{"damnit": 1, "buy_damnit": (chance.choice(self.faults(action)),)}, {"parallel": "shoot"}]
        for more in extras:
            answers |= more if chance.random() < 0.3 and self.is_allowed(name, action, answers | more) else {}
        for number, (step, given) in enumerate(chance.sample(steps, 3)):
            own = aim | watch | given | {"when": chance.choice(WHENS)}
            more = {f"{step}#{number}.{key}": one for key, one in own.items()}
            more["steps"] = (*answers["steps"], f"{step}#{number}")
            answers |= more if self.is_allowed(name, action, answers | more) else {}
        return [(action, answers)]

    def faults(self, action):
        return sorted(self.campaign.preset.action(self.campaign.rules, action).rule.damnit) or [""]

    def is_allowed(self, name, action, answers):
        fight = replace(self.fight, phase="declare", declare_first=True, active=self.ids[name])
        return not resolve(self.campaign.rules, fight, Act(self.ids[name], action), answers).objections

    def play_slot(self):
        """Whatever the rules refuse is left out."""
        fight, campaign = self.fight, self.campaign
        if (me := fight.characters.get(fight.active)) is None:
            self.send(Next(), {})
            return
        if (me.name, fight.turn) not in self.scripts:
            self.scripts[me.name, fight.turn] = self.script(me.name)
        script, playing = self.scripts[me.name, fight.turn], fight.phase != "declare"
        under_way = campaign.preset.order.under_way(campaign.rules, fight, me)
        if playing and (plan := due_plan(fight, me)):
            declines = plan.trigger and self.chance(me.name, fight.turn, "offer").random() < 0.3
            aim = self.aim(me.name)  # For its steps too, which are asked the same after a wait.
            aim |= {
                f"{step}.{key}": aim[key] for step in plan.answers.get("steps", ()) for key in ("hold", "at_random")
            }
            if declines or not self.send(Act(me.id, plan.action), aim | plan.answers):
                self.send(Next() if plan.begun else Withdraw(me.id), {})
        elif script:
            action, answers = script.pop(0)
            self.send(Act(me.id, action), answers)
        elif not (under_way and me.name != "Lurker" and self.shoot(me, under_way)):
            self.send(Next(), {})

    def shoot(self, me, action):
        """A first shot that has had to wait is made whatever the rounds spent, as it would have been at once."""
        goes_on = me.rounds_spent < 6 or not me.deeds(ShotDeed)
        return goes_on and self.send(Act(me.id, action), self.aim(me.name) | {"nice": 0, "damnit": 0})

    def send(self, command, answers):
        answers, fight, lurker = dict(answers), self.fight, str(self.ids.get("Lurker"))
        while asked := (outcome := self.campaign.preview(command, answers)).question:
            key = asked.id.rpartition(".")[2]
            chance = self.chance(fight.turn, fight.phase, getattr(command, "actor", 0), key)
            if isinstance(asked, Roll):
                answers[asked.id] = Throw(tuple(chance.randint(1, asked.sides) for _ in range(asked.count)))
            elif isinstance(asked, Choice):
                answers[asked.id] = chance.choice(
                    [one.id for one in asked.options if not one.refusal and one.id != lurker]
                )
            else:
                answers[asked.id] = 12
        # A gun that vanishes from the ground would rightly be missed.
        steals = str(getattr(command, "actor", 0)) == lurker and any(
            one not in outcome.fight.ground for one in fight.ground
        )
        if outcome.ready and not steals:
            self.campaign.apply(command, answers)
        return outcome.ready and not steals


ONCE_TOLD = [
    pytest.param("west", 9046, id="a held shot comes no sooner for what the unseen have begun"),
    pytest.param("combined", 9028, id="an offer beside a slowed shot is shown as if the unseen had no slot"),
    pytest.param("combined", 9048, id="the peek of Shooting follows the steps that have had to wait"),
    pytest.param("combined", 20004, id="a blind shot that finds somebody else is no second attack"),
    pytest.param("combined", 20036, id="nor is one that has waited"),
    pytest.param("combined", 20020, id="Shooting goes before a slowed run whoever else has a slot"),
    pytest.param("gm", 20037, id="a shot lets a slowed step and those behind it go first"),
    pytest.param("combined", 21007, id="an action that begins out of sight is not read though its peek shows"),
    pytest.param("west", 21009, id="a path stays with the line of its move"),
    pytest.param("west", 21055, id="one who has just fallen is not met on the walk that he had planned"),
    pytest.param("combined", 22033, id="a shot that waits stays ahead of the shooter's own steps"),
    pytest.param("west", 23013, id="a run of no metres follows lying down"),
    pytest.param("gm", 23013, id="also where the GM decides"),
    pytest.param("combined", 31011, id="a peek out of sight is shown only with its shot"),
    pytest.param("gm", 31065, id="an aimed shot that will be held is not foretold"),
    pytest.param("west", 40073, id="one who peeks is seen at once, whoever has something pending"),
    pytest.param("combined", 40109, id="a slowed step that has waited stays ahead of Shooting"),
    pytest.param("combined", 40097, id="a shooter turns to where the target is at the shot"),
    pytest.param("combined", 40214, id="a step that is held takes no time from what follows it"),
    pytest.param("gm", 60173, id="an action that begins in sight is read though its steps lead out of it"),
    pytest.param("combined", 60184, id="what a victim leaves undone is told before the rest of the attacker's action"),
    pytest.param("west", 60363, id="turning to shoot sets off no plan of one's own"),
    pytest.param("combined", 60421, id="an offer that is declined does not end a wait"),
    pytest.param("gm", 60452, id="a step that has waited is held only if the GM says so, as one made at once is"),
    pytest.param("combined", 81217, id="nobody is seen turning for a shot that has no dice"),
    pytest.param("west", 81597, id="the GM may say that a slowed step is not to be held, though it has to wait"),
    pytest.param("gm", 81689, id="Shooting with a holstered gun is refused at once, unless a draw is on its way"),
    pytest.param("gm", 90449, id="a shot whose target never shows is given up after the shooter's last deed"),
]
ONCE_TOLD_BY_THE_RESTLESS = [
    pytest.param("gm", 50027, id="steps follow a shot that has turned round, whether or not it then waited"),
    pytest.param("west", 50073, id="the curtain rises on one who ducks out of sight"),
    pytest.param("west", 60015, id="a walk of no metres follows all the steps at its start"),
    pytest.param("combined", 80005, id="a shot out of sight is heard though the shooter shows right after it"),
    pytest.param("gm", 80315, id="a step that a wound prevents takes no time from the next"),
]


@pytest.mark.parametrize(("preset", "seed"), [*product(["west", "combined", "gm"], SEEDS), *ONCE_TOLD])
def test_the_players_are_shown_the_same_whoever_unseen_has_slots_in_between(preset, seed):
    compare(preset, seed, restless=False)


@pytest.mark.parametrize(
    ("preset", "seed"), [*zip(cycle(["west", "combined", "gm"]), SEEDS), *ONCE_TOLD_BY_THE_RESTLESS]
)
def test_also_if_he_has_one_in_every_unit_of_time(preset, seed):
    compare(preset, seed, restless=True)


def compare(preset, seed, *, restless):
    plain, haunted = Game(preset, seed, haunted=False), Game(preset, seed, haunted=True, restless=restless)
    assert len(plain.shown) > 3
    assert haunted.shown == plain.shown


def at_a_slowed_shot():
    """A draws and slows a shot past the slot of a hidden lurker, who is now active."""
    lurker = replace(person("Lurker", thing("colt", "right"), side="opponents", speed=9), hidden=True)
    campaign = gunfight(person("B", side="opponents", speed=20), person("A", thing("colt", "right"), speed=10), lurker)
    campaign.apply(Next())
    before = known(campaign).view()
    campaign.apply(Act(campaign.fight.active, "shoot"), {"nice": 0, "damnit": 0, "slowdown": 3})
    assert campaign.fight.active == named(campaign, "Lurker").id
    return campaign, before


def test_a_shot_that_waits_for_someone_unseen_is_shown_only_once_it_is_made():
    campaign, before = at_a_slowed_shot()
    assert known(campaign).view() == before
    campaign.apply(Next())
    assert known(campaign).view() == before and "Shooting" not in str(report(campaign).lines)
    shooter = campaign.fight.characters[campaign.fight.active]
    campaign.apply(Act(shooter.id, "shoot"), due_plan(campaign.fight, shooter).answers | MISS)
    assert [words(deed) for seat in known(campaign).view().order for deed in seat.done] == ["Shooting → B"]


def test_a_shot_from_the_unseen_ends_the_wait():
    campaign, _ = at_a_slowed_shot()
    campaign.apply(Act(campaign.fight.active, "snap_shot"), MISS | {"target": str(named(campaign, "A").id)})
    campaign.apply(Next())
    assert "someone shoots → A: miss" in [words(line.text) for line in known(campaign).view().log]


def test_someone_whom_the_gm_hides_during_a_wait_is_gone_at_once():
    campaign, _ = at_a_slowed_shot()
    campaign.apply(Edit(replace(named(campaign, "B"), hidden=True)))
    assert [seat.who.name for seat in known(campaign).view().order] == ["A"]


@pytest.mark.parametrize(
    ("preset", "action", "answers"),
    [("west", "handle", {"variant": "pick_up"}), ("west", "quick_draw", {}), ("pool", "draw", {})],
)
def test_what_someone_unseen_drops_is_offered_to_the_players_only_once_he_shows(preset, action, answers):
    lurker = replace(person("Lurker", thing("navy", "right"), side="opponents"), hidden=True)
    table = Street(preset, person("A", thing("colt", "right"), quick_draw=2), person("B", side="opponents"), lurker)
    navy, colt = (table[name].items[0].id for name in ("Lurker", "A"))
    table.do(MoveItem(navy))
    table.do(MoveItem(colt))
    if table.fight.phase == "initiative":
        table.next({f"initiative.{key}": Throw((key % 10 + 1,)) for key in table.fight.characters})

    def offered(name):
        return [int(one.id) for one in question(table.preview(Act(table[name].id, action), answers), "item").options]

    assert offered("A") == [colt]
    table.edit("Lurker", hidden=False)
    assert offered("A") == [navy, colt]


def test_the_slots_of_a_crowd_of_the_unseen_do_not_push_the_story_out():
    crowd = (replace(person(f"Lurker {n}", side="opponents", speed=9), hidden=True) for n in range(45))
    campaign = gunfight(person("A", speed=10), person("B", side="opponents", speed=5), *crowd)
    campaign.apply(Next())
    before = known(campaign).view(30)
    while campaign.fight.active != named(campaign, "B").id:
        campaign.apply(Next())
    assert before.log and known(campaign).view(30) == before


def test_the_turns_stop_for_the_players_once_only_the_unseen_are_left():
    lurker = replace(person("Lurker", side="opponents", speed=5), hidden=True)
    shown = []
    for others in ((), (lurker,)):
        campaign = gunfight(person("B", side="opponents", speed=20), person("A", speed=10), *others)
        campaign.apply(Next())
        for name in "BA":
            campaign.apply(Edit(replace(named(campaign, name), out=True)))
        while others and campaign.fight.turn < 4:
            campaign.apply(Next())
        playing = known(campaign).view(1000), replace(report(campaign), fight=None)
        campaign.end_fight()
        shown.append((*playing, known(campaign).view(1000), replace(report(campaign), fight=None)))
    assert shown[0] == shown[1] and words(shown[0][0].heading) == "everybody is out of the fight"


def test_a_second_target_is_refused_before_the_shot_waits_and_not_only_after():
    lurker = replace(person("Lurker", side="opponents"), hidden=True)
    cast = person("A", thing("colt", "right")), person("B", side="opponents"), person("C", side="opponents"), lurker
    table = Street("combined", *cast)
    table.next(
        {f"initiative.{key}": Throw((9 if one.name == "A" else 2,)) for key, one in table.fight.characters.items()}
    )
    fired = SimpleDeed(action="snap_shot", takts=(1,), target=table["B"].id)
    table.fight = table.fight.with_character(table["A"].with_deed(fired))
    shot = MISS | {"target": str(table["C"].id), "slowdown": 30}
    with pytest.raises(Refused, match="several targets are named"):
        table.act("A", "quick_shot", shot)
    table.act("A", "quick_shot", shot, waive=True)
    assert "A, later in this takt" in table.log
