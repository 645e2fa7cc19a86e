"""A coterie fights a vampire and four ghouls to the end, from the window and with no paper."""

from tests.rules.vampire.vampires import kindred
from tracker.campaign import Campaign
from tracker.campaign.between_fights import store
from tracker.rules.character import OPPONENTS, PLAYERS, Power
from tracker.rules.commands.edits import Add
from tracker.rules.party.fighters import as_fighter
from tracker.rules.questions import Choice
from tracker.rules.record import replace
from tracker.rules.sheets import with_sheets
from tracker.rules.vampire import health
from tracker.rules.vampire.traits import PHYSICAL
from tracker.rules.words import say
from tracker.store.samples import ready_opponents

COTERIE = (
    kindred("Vera", "sword", "stake", powers=(Power("Presence", 2),), dexterity=4, melee=3, celerity=1, charisma=4),
    kindred("Marcus", strength=5, brawl=3, athletics=3, generation=9, blood=6),
    kindred("Ilya", "assault_rifle", firearms=3, survival=3, extra_health=1, lethal=2),
)
INITIATIVE = {"Vera": 10, "Marcus": 10, "Ilya": 9, "Baron": 8} | {f"Ghoul {n}": 5 - n for n in range(1, 5)}


def ambush():
    """Every die is typed, so that the story is the same each time."""
    campaign = Campaign.in_memory("Crypt", "vampire")
    campaign.edit_shelf(replace(campaign.shelf, typed_dice=(OPPONENTS, PLAYERS)), say("step.whose_dice"))
    for member in COTERIE:
        whole = with_sheets(campaign.rules, campaign.preset.games, member)
        store(campaign, "party", replace(whole, side=PLAYERS))
    ghoul = next(one for one in ready_opponents(campaign.rules, "vampire", "en") if health.nature(one) == "ghoul")
    party = ((as_fighter(member), 1) for member in campaign.shelf.party.values())
    campaign.apply(Add((*party, (kindred("Baron", "axe", melee=3), 1), (replace(ghoul, name="Ghoul"), 4))))
    return campaign


def fill(gm, answers):
    """In a question's id `_` stands for a dot, and in its answer a name for that character."""
    ids = {one.name: str(one.id) for one in gm.fight.characters.values()}
    for key, answer in answers.items():
        questions = {one.id.replace(".", "_"): one for one in gm.dialog.draft.outcome.questions}
        question = questions[key]
        if answer is True:
            gm.choose(question.id)
        elif not isinstance(question, Choice):
            gm.give(question.id, answer)
        elif question.value != ids.get(answer, answer):
            gm.choose(question.id, ids.get(answer, answer))
    figures = {key: figure.value for key, figure in gm.dialog.draft.outcome.figures.items()}
    assert gm.dialog.draft.ready, (gm.dialog.draft.outcome.objections, gm.dialog.draft.outcome.question)
    gm.press("Return")
    return figures


def play(gm, name, action, **answers):
    assert gm.active.name == name
    gm.act(action)
    return fill(gm, answers)


def from_the_card(gm, name, entry, **answers):
    gm.click(gm.card(name).more)
    gm.pick(entry)
    return fill(gm, answers) if answers else None


def roll_initiative(gm, **more):
    while gm.fight.phase != "initiative":
        gm.press("Shift+Space")
    if gm.dialog is None:
        gm.press("Space")
    standing = (one for one in gm.fight.characters.values() if not one.out)
    fill(gm, {f"initiative_{one.id}": INITIATIVE[one.name] for one in standing} | more)


def skip_to(gm, name, phase="act"):
    while (gm.fight.phase, gm.active.name) != (phase, name):
        gm.press("Shift+Space")


def card(gm, name):
    return gm.card(name).text()


def blood_and_bullets(gm):
    roll_initiative(gm)
    play(gm, "Ghoul 4", "attack", target="Marcus", item="punch")
    play(gm, "Ghoul 3", "attack", target="Marcus", item="punch")
    skip_to(gm, "Ilya", "declare")
    play(gm, "Ilya", "heal", acting=True, roll=1)
    play(gm, "Ilya", "strafe", target="Ghoul 1", strip1="Ghoul 2")
    play(gm, "Marcus", "raise", dots=2)
    assert "Blood (Strength +1)" in card(gm, "Marcus") and "Blood (Strength +1) · 3" in card(gm, "Marcus")
    play(gm, "Marcus", "clinch", target="Ghoul 3")
    play(gm, "Vera", "celerity")
    play(gm, "Vera", "disarm", target="Baron", more=True)
    assert gm.window.playing.is_open, "one more action is declared in the same dialog"
    play(gm, "Vera", "defend")

    play(gm, "Vera", "disarm", hit=2, damage=3)
    clinch = play(gm, "Marcus", "clinch", hit=1, damage=4, soak=2)
    assert (clinch["pool"], clinch["difficulty"]) == (10, 7), "raised Strength, and outnumbered"
    assert "clinching: Ghoul 3" in card(gm, "Marcus") and "in a clinch: Marcus" in card(gm, "Ghoul 3")
    first, second = (f"at{gm.named(name).id}" for name in ("Ghoul 1", "Ghoul 2"))
    dice = {f"{first}_damage": 9, f"{first}_soak": 1, f"{second}_damage": 3, f"{second}_soak": 1}
    play(gm, "Ilya", "strafe", hit=7, **dice)
    assert health.state(gm.named("Ghoul 1")) == "dead" and gm.named("Ilya").items[0].weapon.rounds == 0
    skip_to(gm, "Ghoul 3")
    play(gm, "Ghoul 3", "escape", roll=2, resist_roll=2)
    assert play(gm, "Ghoul 4", "attack", hit=0)["pool"] == 5
    play(gm, "Vera", "sweep", target="Ghoul 4", hit=1, damage=0, balance=0)
    assert gm.named("Ghoul 4").posture == "prone"


def the_beast(gm):
    gm.press("Escape")
    from_the_card(gm, "Marcus", "Frenzy", difficulty=6, roll=1)
    assert "1 of 5" in card(gm, "Marcus")
    from_the_card(gm, "Baron", "Rötschreck", difficulty=7, roll=0)
    from_the_card(gm, "Ghoul 2", "Blind")
    roll_initiative(gm)
    skip_to(gm, "Vera")
    usage = {"target": "Ghoul 2", "blood": 1, "effect": "dread", "rolls": True, "first": "charisma", "roll": 2}
    play(gm, "Vera", "discipline", **usage)
    play(gm, "Marcus", "feed", hit=1)
    assert gm.named("Marcus").trait("vampire", "blood") == 7 and "3 blood lost" in card(gm, "Ghoul 3")
    play(gm, "Ilya", "reload")
    play(gm, "Baron", "move")
    assert play(gm, "Ghoul 2", "attack", item="punch", hit=0)["difficulty"] == 8
    skip_to(gm, "Ghoul 3")
    play(gm, "Ghoul 3", "squeeze", damage=1, soak=1)


def holds_and_fangs(gm):
    roll_initiative(gm, **{f"frenzy_{gm.named('Marcus').id}_roll": 0})
    assert "Frenzy" in card(gm, "Marcus")
    skip_to(gm, "Vera")
    assert play(gm, "Vera", "discipline", roll=1)["pool"] == 4, "Presence is rolled as it was before"
    play(gm, "Marcus", "attack", hit=3, damage=6, soak=0)
    assert gm.named("Ghoul 3").out
    play(gm, "Ilya", "attack", target="Ghoul 2", automatic=True, hit=5, damage=8, soak=0)
    skip_to(gm, "Ghoul 4")
    gm.press("Y", "1", "W")
    assert fill(gm, {"resisted": True, "roll": 2, "resist_roll": 1})["successes"] == 1
    play(gm, "Ghoul 4", "move")


def the_stake(gm):
    roll_initiative(gm)
    assert "· 1" not in card(gm, "Marcus") and "Blood (Strength +1)" in card(gm, "Marcus")
    skip_to(gm, "Vera")
    play(gm, "Vera", "hold", target="Baron", hit=1)
    play(gm, "Marcus", "tackle", target="Ghoul 4", hit=3, damage=9, soak=1, balance=0, own_balance=1)
    assert play(gm, "Ilya", "attack", target="Baron", item="punch", hit=0)["pool"] == 5, "two dice for a held target"
    roll_initiative(gm)
    skip_to(gm, "Vera")
    play(gm, "Vera", "release")
    play(gm, "Vera", "stake", target="Baron", hit=2, damage=4, soak=1)


def test_a_coterie_fights_to_the_end_and_comes_out_with_its_own_attributes(open_window):
    gm = open_window(ambush())
    before = [[member.trait("vampire", key) for key in PHYSICAL] for member in gm.campaign.shelf.party.values()]
    for turn in (blood_and_bullets, the_beast, holds_and_fangs, the_stake):
        turn(gm)
    assert gm.fight.decided and "staked" in card(gm, "Baron")
    gm.press("Return")
    vera, marcus, _ = party = list(gm.campaign.shelf.party.values())
    assert gm.fight.status == "ended" and marcus.trait("vampire", "blood") == 7
    assert [[member.trait("vampire", key) for key in PHYSICAL] for member in party] == before
    assert not marcus.markers and vera.powers[0].usage.effect == "dread"
