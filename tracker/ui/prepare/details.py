"""A fight, a character or an item, described in full beside its list."""

from collections.abc import Iterable, Iterator, Sequence

from tracker.rules.character import Character
from tracker.rules.fight import Fight
from tracker.rules.items import Item
from tracker.rules.labels import carried_label, side_label
from tracker.rules.rulebook import GameRules, Rulebook
from tracker.rules.sheets import trait_label
from tracker.rules.words import Label, say, series
from tracker.ui.cards.card_face import side_tint
from tracker.ui.prepare.item_figures import figures_of, options_of
from tracker.ui.prepare.stock import condition, item_entry, own_games
from tracker.ui.widgets.facts import Fact
from tracker.wording import sentence, words
from tracker.wording.i18n import tr


def _paragraph(heading: str, facts: Iterable[Label], tint: str = "muted") -> Iterator[Fact]:
    if text := words(series(filter(None, facts))):
        yield Fact(heading[:1].upper() + heading[1:], "heading", tint)
        yield Fact(text)


def progress(fight: Fight) -> str:
    turns = {
        "running": tr("turn {number}").format(number=fight.turn),
        "ended": words(say("summary.turns", n=fight.turn)),
    }
    return " · ".join(filter(None, (words(say(f"preset.{fight.preset}")), turns.get(fight.status))))


def of_fight(fight: Fight) -> Iterator[Fact]:
    yield Fact(fight.name, "title")
    yield Fact(progress(fight) if fight.characters else tr("Nobody is in this fight yet."), tint="muted")
    for side in dict.fromkeys(one.side for one in fight.characters.values()):
        theirs = (one for one in fight.characters.values() if one.side == side)
        names = (say("aside", text=one.name, aside=say("out_short")) if one.out else one.name for one in theirs)
        yield from _paragraph(words(side_label(side)), names, side_tint(side))


def of_character(rules: Rulebook, character: Character) -> Iterator[Fact]:
    yield Fact(character.name, "title", aside=words(side_label(character.side)))
    yield Fact(condition(rules, character), tint="harm" if character.wounds else "muted")
    for game in own_games(rules, character):
        values = ((trait, character.trait(game.folder, key)) for key, trait in game.traits.items())
        facts = (
            trait.name
            if trait.kind == "flag"
            else say("shelf.figure", name=trait.name, value=trait_label(trait, value))
            for trait, value in values
            if value and trait.kind != "counter"
        )
        yield from _paragraph(words(game.name), facts)
    yield from _paragraph(tr("Clan"), [character.clan])
    skills = (say("shelf.figure", name=skill.name, value=skill.bonus) for skill in character.skills)
    yield from _paragraph(words(say("roster.column.skills")), skills)
    yield from _paragraph(tr("Specialties"), (specialty.name for specialty in character.specialties))
    yield from _paragraph(tr("Items"), map(carried_label, character.items))
    powers = (say("shelf.figure", name=power.name, value=power.rating) for power in character.powers)
    yield from _paragraph(tr("Powers"), powers)
    yield from _paragraph(tr("Notes"), [character.notes])


def _figures(games: Sequence[GameRules], item: Item) -> Iterator[tuple[Label, str]]:
    weapon, armour, _ = figures_of(games)
    for record, fields, prefix in ((item.weapon, weapon, "gear"), (item.armour, armour, "gear.armour")):
        for field in fields:
            if value := getattr(record, field, None):
                shown = "✓" if value is True else options_of(games, field).get(value) or words(value)
                yield say(f"{prefix}.{field}"), shown


def weapon_figures(games: Sequence[GameRules], item: Item) -> str:
    return " · ".join(f"{sentence(name)}: {shown}" for name, shown in _figures(games, item))


def of_item(games: Sequence[GameRules], item: Item) -> Iterator[Fact]:
    yield Fact(words(item.name), "title")
    yield Fact(item_entry(item).about, tint="muted")
    yield from (Fact(sentence(name), aside=shown) for name, shown in _figures(games, item))
    yield Fact(", ".join(words(say(f"gear.tag.{tag}")) for tag in figures_of(games)[2] if tag in item.tags))
