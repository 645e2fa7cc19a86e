"""A GM who gives any command and answers any question at random. It knows no game, so a new action is played too."""

from tracker.play.draft import Draft, Request
from tracker.play.table import Table
from tracker.rules.character import NEUTRAL, OPPONENTS, PLAYERS, Marker, Power
from tracker.rules.commands import Act, DeclareFirst, Note, OrderByRules, Rename, Reorder, Withdraw
from tracker.rules.commands.edits import Edit, EditScene, MoveItem, Remove, SetEffect
from tracker.rules.commands.tags import TagEffect, TagMarker, TagWound
from tracker.rules.items import Fixture
from tracker.rules.presets import GAMES, game, sections
from tracker.rules.questions import Basket, Choice, Extras, Flag, Number, Roll, Throw, Words
from tracker.rules.record import replace

TEXTS = "smoke", "#limp", 'Ёжик <b>&"O\'Neil"', "{0} %s [b]", " ", "", "я" * 201


def any_throw(roll, chance):
    if chance.random() < 0.7:
        return Throw(tuple(chance.randint(1, roll.sides) for _ in range(roll.count)))
    if roll.takes == "sum":
        return Throw(total=chance.randint(roll.count, roll.count * roll.sides))
    if roll.takes == "total":
        return Throw(total=chance.randint(roll.count, roll.count * roll.sides) + roll.terms.whole)
    if roll.takes == "successes":
        return Throw(total=chance.randint(-1, roll.count + 1))
    return chance.choice([Throw(total=chance.randint(-5, 45)), Throw(passed=True), Throw(passed=False)])


def any_answer(question, chance):
    """Mostly something allowed, and now and then something to be refused or overruled."""

    def one_of(options):
        allowed = [option for option in options if not option.refusal]
        return chance.choice(allowed if allowed and chance.random() < 0.85 else options).id

    match question:
        case Choice():
            return one_of(question.options)
        case Number(low=low, high=high):
            usual = chance.randint(int(max(low, -3)), int(max(low, min(high, 6))))
            return chance.choice([*[usual] * 12, low, high, high + 1, usual + 0.5 * question.fractional])
        case Flag():
            return not question.value
        case Words():
            return chance.choice(TEXTS)
        case Roll():
            return any_throw(question, chance)
        case Basket():
            more = (*question.value, one_of(question.offers)) if question.offers else ()
            return chance.choice([question.proposal, more])
        case Extras():
            return (*question.value, f"{one_of(question.options)}#{len(question.value) + 1}")
    raise AssertionError(f"no way to answer {question}")


def filled_in(table, request, chance):
    """A draft with every question answered, and a few more of them changed on a whim."""
    draft, whims = Draft(table, request), chance.choice([0, 1, 2, 4, 8])
    draft.drop_stale()
    for _ in range(200):
        questions = [question for question in draft.outcome.questions if getattr(question, "options", True)]
        if whims and questions and (draft.outcome.question is None or chance.random() < 0.4):
            whims, question = whims - 1, chance.choice(questions)
        elif (question := draft.outcome.question) is None:
            return draft
        draft.give(question.id, any_answer(question, chance))
    raise AssertionError(f"the questions never end: {draft.outcome.question}")


def any_answers(campaign, command, chance, given=None):
    return filled_in(Table(campaign, chance), Request(command, answers=given), chance).answers


def any_action(campaign, actor, chance):
    """Of a few actions, the first that the rules allow, if any."""
    character = campaign.fight.characters.get(actor)
    actions = [one for one in campaign.preset.actions(campaign.rules) if not character or one.belongs_to(character)]
    for action in chance.choices(actions, k=3):
        if not any(objection.bars for objection in campaign.preview(Act(actor, action.id)).objections):
            break
    return Act(actor, action.id)


def any_gear(campaign, chance):
    return chance.choice(list(campaign.rules[game(chance.choice(GAMES))].gear.values())).item()


def any_house_rules(shipped, chance):
    """Some switches thrown, and some figures moved a little or as far as they go."""
    changes = {}
    for section in sections():
        rules = shipped[section]
        for key, switch in rules.switches.items():
            if chance.random() < 0.25:
                changes[f"{section.folder}/switches/{key}/value"] = not switch.value
        for key, amount in rules.amounts.items():
            if chance.random() < 0.06:
                value = chance.choice([amount.low, amount.high, min(amount.value + 1, amount.high)])
                changes[f"{section.folder}/amounts/{key}/value"] = value
    return changes


def any_edit(campaign, character, chance):
    sheet = campaign.rules[chance.choice(campaign.preset.games)]
    key, trait = chance.choice(list(sheet.traits.items()))
    value = chance.choice([trait.low, trait.high, trait.high + 1, chance.randint(trait.low, min(trait.high, 12))])
    changes = [
        *[{"sheets": character.with_traits(sheet.folder, **{key: value}).sheets}] * 4,
        *[{"hidden": not character.hidden}] * 2,
        {"out": not character.out},
        {"side": chance.choice([PLAYERS, OPPONENTS, NEUTRAL, "the law"])},
        {"posture": chance.choice(["standing", "kneeling", "prone"])},
        {"cover": chance.choice(["none", "hidden", "peeking"])},
        {"items": (*character.items, any_gear(campaign, chance))},
        {"items": character.items[1:]},
        {"wounds": character.wounds[1:]},
        {"markers": (*character.markers[1:], Marker("reaction", "ready"))},
        {"powers": (*character.powers[1:], Power("Dread", 2, 1)), "notes": chance.choice(TEXTS)},
    ]
    return Edit(replace(character, **chance.choice(changes)))


def any_ruling(campaign, character, chance):
    """A command by which the GM changes the fight directly."""
    fight, key = campaign.fight, character.id
    items = [*fight.ground, *(item for one in fight.characters.values() for item in one.items)]
    fixture = Fixture(chance.choice(["door", "window", "horse"]), "fixture", locked=chance.random() < 0.5)
    commands = [
        Remove(key),
        Withdraw(key),
        Reorder(key, chance.randint(-1, len(fight.characters))),
        OrderByRules(),
        TagWound(key, chance.choice([None, *range(len(character.wounds))])),
        TagMarker(key),
        TagEffect(key),
        EditScene((*fight.ground[1:], any_gear(campaign, chance)), fight.fixtures[1:]),
        EditScene(fight.ground, (*fight.fixtures, fixture)),
        Rename(chance.choice(TEXTS)),
        Note(chance.choice(TEXTS), private=chance.random() < 0.5),
        *(MoveItem(item.id, chance.choice([0, key])) for item in chance.sample(items, min(len(items), 2))),
        *(SetEffect(replace(effect, count=0)) for effect in fight.effects[:1]),
        *(TagEffect(effect.bearer, effect.id) for effect in fight.effects[:1]),
        *[DeclareFirst(not fight.declare_first)] * (2 * campaign.preset.order.may_declare_first),
    ]
    return chance.choice(commands)
