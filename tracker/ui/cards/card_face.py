"""What a character's card says, as plain data: the part that anyone may read, and what the GM's card adds."""

from collections.abc import Iterator
from functools import partial

from tracker.rules.character import PLAYERS, SEVERITIES, Character, Wound
from tracker.rules.harm.wound_sum import harm
from tracker.rules.items import Item
from tracker.rules.labels import marker_label, side_label, wound_label, wound_site
from tracker.rules.record import Record, replace
from tracker.rules.resolving.carried_modifiers import with_modifiers
from tracker.rules.resolving.resolution import Preset
from tracker.rules.rulebook import Rulebook
from tracker.rules.words import say
from tracker.ui.cards.card_menus import CardMenus
from tracker.ui.cards.game_panel import gauges_of, how_out, panel_of
from tracker.ui.cards.gauges import Gauge
from tracker.ui.controller import Controller
from tracker.ui.widgets.chips import Chip
from tracker.wording import sentence, words
from tracker.wording.i18n import tr


class Face(Record, frozen=True):
    """A part that is left empty takes no room. `about` stands under the name.

    `harm` is the sum of the wounds and the most that can be borne. `items` is None where hands are not shown.
    """

    name: str
    side: str
    about: str = ""
    out: bool = False
    gauges: tuple[Gauge, ...] = ()
    chips: tuple[Chip, ...] = ()
    items: tuple[Item, ...] | None = None
    harm: tuple[int, int] | None = None
    portrait: str = ""


def side_tint(side: str) -> str:
    return {PLAYERS: "calm", "opponents": "harm"}.get(side, "muted")


def wound_chip(rules: Rulebook, wound: Wound) -> Chip:
    """Where it is, with a dot for each degree of severity. The tip has the whole words."""
    dots = " " + "•" * (SEVERITIES.index(wound.severity) + 1) if wound.part else ""
    tint = wound.severity if wound.part else "harm"
    return Chip(words(wound_site(rules, wound)) + dots, tint, tip=words(wound_label(rules, wound)))


def plain_face(rules: Rulebook, preset: Preset, character: Character) -> Face:
    """From the character alone, with nothing of the fight and nothing to press."""
    stance = [say(f"posture.{character.posture}"), *([say(f"cover.{character.cover}")] * (character.cover != "none"))]
    return Face(
        character.name,
        character.side,
        words(how_out(preset, character)) if character.out else " · ".join(map(words, stance)),
        character.out,
        tuple(gauges_of(rules, preset, character)),
        tuple(wound_chip(rules, wound) for wound in character.wounds),
        character.items,
        portrait=character.portrait,
    )


def folded(face: Face) -> Face:
    """The name, and how they went out."""
    return Face(face.name, face.side, face.about, face.out, portrait=face.portrait)


def gm_face(controller: Controller, character: Character) -> Face:
    rules, preset, fight = controller.rules, controller.campaign.preset, controller.fight
    face, panels = plain_face(rules, preset, character), [panel_of(game) for game in preset.games]
    menus, about = CardMenus(controller, character), face.about
    if not character.out:
        if fight.horse_of(character.id):
            about = about.replace(words(say(f"posture.{character.posture}")), tr("mounted"), 1)
        elif character.posture == "standing":
            for pace in filter(None, (panel.pace(controller, character) for panel in panels)):
                about = about.replace(words(say("posture.standing")), pace, 1)
        remarks = [text for panel in panels for text in panel.remarks(controller, character)]
        goes_unsaid = len(remarks) > 1 and about == words(say("posture.standing"))
        about = " · ".join(remarks if goes_unsaid else [about, *remarks])
    wounds = (replace(chip, press=menus.opening(partial(menus.wound, index))) for index, chip in enumerate(face.chips))
    bearable = preset.bearable_harm(rules, fight, character) if menus.has_wound_tags else None
    return replace(
        face,
        about=about,
        chips=(*wounds, *_states(controller, character, menus), menus.hurting()),
        harm=None if bearable is None else (harm(rules, character), int(bearable)),
    )


def in_full(controller: Controller, character: Character) -> str:
    """For the name's tooltip. The card of someone who is out may be folded, so it has their wounds too."""
    panels = map(panel_of, controller.campaign.preset.games)
    figures = (text for panel in panels for text in panel.figures(controller, character))
    wounds = (sentence(wound_label(controller.rules, wound)) for wound in character.wounds if character.out)
    lines = character.name, sentence(side_label(character.side)), *figures, *wounds, character.notes
    return "\n".join(filter(None, lines))


def _states(controller: Controller, character: Character, menus: CardMenus) -> Iterator[Chip]:
    games = controller.games
    if character.hidden:
        yield Chip(words(say("hidden")), "calm", menus.opening(menus.hiding))
    for index, marker in enumerate(character.markers):
        text = words(with_modifiers(games, marker_label(marker), marker.modifiers))
        yield Chip(text, "good" if menus.interrupts(index) else "accent", menus.opening(partial(menus.marker, index)))
    for effect in controller.fight.effects:
        if effect.bearer == character.id:
            anchor = controller.fight.characters.get(effect.anchor)
            text = f"{words(with_modifiers(games, effect.name, effect.modifiers))} · {effect.count}"
            lasts = words(say(f"lasts.{effect.edge}", count=effect.count, who=anchor.who)) if anchor else ""
            yield Chip(text, "calm", menus.opening(partial(menus.effect, effect)), f"{text}\n{lasts}".strip())
    for game in controller.campaign.preset.games:
        yield from panel_of(game).chips(controller, character)
