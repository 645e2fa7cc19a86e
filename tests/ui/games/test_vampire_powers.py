"""Powers in the window: a coterie fights a Lasombra and four ghouls, and only the players' dice are typed."""

from random import Random

from tests.rules.map.scenes import cm
from tests.support.fight_driver import SHIPPED
from tracker.campaign import Campaign
from tracker.campaign.between_fights import enlist
from tracker.rules.character import PLAYERS, Power
from tracker.rules.commands.edits import Add
from tracker.rules.map.editing.edits import NewMap, Place
from tracker.rules.questions import Roll
from tracker.rules.record import replace
from tracker.rules.vampire.data import VampireRules
from tracker.store.samples import ready_opponents
from tracker.ui.prepare.ending import offer_to_end
from tracker.wording import sentence, words

PLACES = {
    "Brujah": (2, 0), "Gangrel": (2, 3), "Nosferatu": (2, -3), "Tremere": (0, 0), "Lasombra": (14, 0),
    "Ghoul 1": (11, 2), "Ghoul 2": (11, -2), "Ghoul 3": (12, 5), "Ghoul 4": (12, -5),
}  # fmt: skip
OPENINGS = {
    "Brujah": [("dread_gaze", "Ghoul 1")],
    "Gangrel": [("feral_claws", "")],
    "Nosferatu": [("unseen_presence", "")],
    "Tremere": [("heightened_senses", ""), ("flames_campfire", "Ghoul 4"), ("theft_of_vitae", "Lasombra")],
    "Lasombra": [("shroud_of_night", "Gangrel")],
}


def the_raid():
    ready = {one.name: one for one in ready_opponents(SHIPPED, "vampire", "en")}
    brujah = replace(ready["Court duellist"], clan="Brujah", powers=(Power("Presence", 2),))
    coterie = brujah, ready["Gangrel prowler"], ready["Nosferatu lurker"], ready["Tremere warlock"]
    cast = [(replace(one, name=name, side=PLAYERS), 1) for one, name in zip(coterie, PLACES, strict=False)]
    cast += (
        (replace(ready["Lasombra priest"], name="Lasombra").with_traits("vampire", extra_health=7), 1),
        (replace(ready["Ghoul bodyguard"], name="Ghoul"), 4),
    )
    campaign = Campaign.in_memory("The raid", "vampire")
    campaign.apply(Add(tuple(cast)))
    campaign.apply(NewMap())
    for one in list(campaign.fight.characters.values()):
        campaign.apply(Place(one.id, cm(PLACES[one.name])))
        if one.side == PLAYERS:
            enlist(campaign, one)
    return campaign


class NoOnes(Random):
    def randint(self, low, high):
        return super().randint(max(low, 3), high)


class Storyteller:
    """Opens with each one's powers, and then attacks the nearest. The players roll well."""

    def __init__(self, gm):
        self.gm, self.dice = gm, Random(3)
        self.openings = {name: list(powers) for name, powers in OPENINGS.items()}
        self.darkest = 0
        gm.window.controller.table.dice = NoOnes(1)

    def play(self):
        gm = self.gm
        for _ in range(400):
            self.darkest = max(self.darkest, sum(one.kind == "dark" for one in gm.fight.obstacles.values()))
            if gm.fight.decided:
                return
            if gm.docked:
                self.finish()
            elif gm.fight.phase == "declare":
                self.declare()
            else:
                gm.click(gm.window.header.next)
        raise AssertionError(gm.log)

    def declare(self):
        gm = self.gm
        if not self.openings.get(gm.active.name):
            gm.click(gm.panel.attack_button)
            return
        power, target = self.openings[gm.active.name].pop(0)
        gm.click(sentence(SHIPPED[VampireRules].powers[power].name))
        if target:
            gm.window.controller.pick(gm.named(target).id)
        assert not gm.dialog.outcome.refusals
        self.finish()

    def finish(self):
        gm, dialog = self.gm, self.gm.docked
        while wanted := dialog.draft.wanted():
            assert isinstance(wanted[0], Roll), wanted[0]
            if gm.fight.characters[wanted[0].by].side == PLAYERS:
                gm.give(wanted[0].id, " ".join(str(self.dice.randint(5, 9)) for _ in range(wanted[0].count)))
            else:
                gm.press("R")
        if dialog.outcome.refusals:
            gm.press("Esc")
            gm.window.playing.flow.skip()
            gm.settle()
        else:
            gm.press("Return")
        if gm.docked and gm.fight.phase == "declare" and not gm.docked.draft.touched:
            gm.press("Esc")


def test_a_coterie_fights_a_lasombra_and_four_ghouls_to_the_end(open_window):
    gm = open_window(the_raid())
    gm.press("F7")
    storyteller, log = Storyteller(gm), []
    gm.campaign.listeners.append(lambda change: log.extend(words(event.text) for event in change.events))
    storyteller.play()
    assert storyteller.darkest == 1
    for told in (
        "Nosferatu: Unseen Presence",
        "Lasombra: Shroud of Night → Gangrel",
        "Brujah: Dread Gaze → Ghoul 1",
        "Tremere gains blood",
        "Ghoul 4 burns",
    ):
        assert told in log
    assert any(line.startswith("Gangrel attacks") and line.endswith("(Feral Claws): hit") for line in log)
    assert not any(one.out for one in gm.fight.characters.values() if one.side == PLAYERS)
    offer_to_end(gm.window.controller)
    gm.settle()
    gm.press("Return")
    assert (gm.fight.status, gm.fight.obstacles, gm.fight.effects) == ("ended", {}, ())
    assert [one.markers for one in gm.campaign.shelf.party.values()] == [()] * 4
