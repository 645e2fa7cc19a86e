"""Powers in the window: a coterie fights a Lasombra and four ghouls, and only the players' dice are typed."""

from random import Random

from tests.rules.map.scenes import cm
from tests.support.fight_driver import SHIPPED
from tests.support.forms import choose, fill
from tests.support.map_hand import Hand
from tracker.campaign import Campaign
from tracker.campaign.between_fights import enlist
from tracker.rules.character import PLAYERS, Power, Specialty
from tracker.rules.commands import Next
from tracker.rules.commands.edits import Add
from tracker.rules.map.editing.edits import NewMap, Place
from tracker.rules.questions import Roll, Throw
from tracker.rules.record import replace
from tracker.rules.vampire.data import VampireRules
from tracker.rules.vampire.powers.sheet import known_powers
from tracker.rules.vampire.preset import Reflex
from tracker.store.samples import ready_opponents
from tracker.ui.games.vampire.chips import power_entries
from tracker.ui.prepare.ending import offer_to_end
from tracker.ui.prepare.resting import offer_rest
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


def test_a_power_takes_a_button_a_target_and_one_confirmation_besides_its_dice(open_window):
    campaign = the_raid()
    campaign.edit_shelf(replace(campaign.shelf, house_rules={"vampire/switches/declarations/value": False}), "")
    gm = open_window(campaign)
    first = gm.named("Lasombra").id
    campaign.apply(Next(), {f"initiative.{key}": Throw((10 if key == first else 1,)) for key in gm.fight.characters})
    gm.window.controller.table.dice = NoOnes(1)
    gm.settle()
    gm.click("Shroud of Night")
    gm.click(gm.card("Tremere").name)
    gm.finish()
    assert "Lasombra: Shroud of Night → Tremere" in gm.log
    assert [one.kind for one in gm.fight.obstacles.values()] == ["dark"]


def test_the_map_has_a_car_and_no_trough_and_a_fire_is_lit_from_its_menu(open_window):
    gm = open_window(the_raid())
    hand = Hand(gm)
    hand.take("Car")
    hand.click((6, 3))
    assert [one.stamp for one in hand.drawn("low")] == ["car"]
    gm.click("Object")
    assert not {"Trough", "Wagon", "Horse"} & set(hand.entries)
    gm.press("Esc")
    hand.take("Play")
    hand.choose((7, -3), "Fire or sunlight")
    gm.press("Return")
    assert [one.cause.levels for one in hand.drawn("fire")] == [1]


def test_someone_hidden_before_the_fight_opens_it_from_their_card(open_window):
    gm = open_window(the_raid())
    gm.window.controller.run(Reflex(gm.named("Nosferatu").id, "unseen_presence"))
    gm.settle()
    gm.click(gm.card("Nosferatu").spot("ambush…"))
    gm.give("ambush.roll", 6)
    gm.finish()
    assert "Nosferatu takes Ghoul 2 by surprise" in gm.log and gm.fight.phase == "initiative"


def test_the_sheet_takes_a_clan_a_discipline_and_a_specialty(open_window):
    gm = open_window(the_raid())
    gm.window.controller.sheet_wanted.emit(gm.named("Gangrel").id)
    gm.settle()
    choose(gm, "Clan", "Setite")
    gm.click("+ Discipline")
    gm.pick("Serpentis")
    fill(gm, "Occult", "3")
    gm.click("+ Specialty")
    choose(gm, "Trait", "Brawl")
    fill(gm, "Specialty", "claws")
    gm.click("Save ·")
    one = gm.named("Gangrel")
    assert (one.clan, one.specialties, one.trait("vampire", "occult")) == ("Setite", (Specialty("brawl", "claws"),), 3)
    assert "eyes_of_the_serpent" in known_powers(SHIPPED[VampireRules], one)


def test_a_rest_counts_its_nights(open_window):
    gm = open_window(the_raid())
    offer_rest(gm.window.controller)
    gm.settle()
    fill(gm, "Nights", "3")
    gm.press("Return")
    assert [one.trait("vampire", "blood") for one in gm.campaign.shelf.party.values()] == [10, 9, 9, 11]


def test_a_cards_menu_offers_only_the_powers_that_can_be_used_now(open_window):
    gm = open_window(the_raid())
    gm.window.controller.run(Reflex(gm.named("Gangrel").id, "feral_claws"))
    offered = {text for text, _ in power_entries(gm.window.controller, gm.named("Gangrel"))}
    assert {"Eyes of the Beast…", "Hide…", "Ambush…"} <= offered and "Feral Claws…" not in offered


def test_celerity_healing_and_an_ambush_are_buttons_while_they_are_possible(open_window):
    campaign = the_raid()
    moth = next(one for one in campaign.fight.characters.values() if one.name == "Nosferatu")
    gm = open_window(campaign)
    gm.window.controller.run_rolling(Next(), for_everyone=True)

    def buttons():
        gm.window.controller.select(moth.id)
        gm.settle()
        return {key: button for key, button in gm.panel.own_actions.items() if button.isVisible()}

    assert not {"celerity", "heal", "ambush", "feed"} & buttons().keys()
    gm.window.controller.edit(gm.named("Nosferatu").with_traits("vampire", celerity=1, lethal=1))
    gm.click(buttons()["unseen_presence"])
    assert gm.dialog.deed() != "Declare"
    gm.press("Return")
    assert {"celerity", "heal", "ambush"} <= buttons().keys() and buttons()["unseen_presence"].dimmed


def test_a_cards_powers_share_one_line_of_its_menu(open_window):
    gm = open_window(the_raid())
    gm.click(gm.card("Gangrel").more)
    gm.pick("Disciplines and stealth")
    gm.pick("Hide")
    if gm.dialog:
        gm.press("Return")
    assert any(marker.hides for marker in gm.named("Gangrel").markers)
