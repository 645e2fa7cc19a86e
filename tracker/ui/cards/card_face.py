"""What a character's card says, at each density."""

from collections.abc import Iterator
from enum import Enum
from functools import partial

from tracker.rules.character import PLAYERS, Character
from tracker.rules.items import Item
from tracker.rules.labels import carried_label, item_label, marker_label, out_label, side_label, wound_label
from tracker.rules.record import replace
from tracker.rules.resolving.carried_modifiers import with_modifiers
from tracker.rules.words import say
from tracker.ui.cards import gauges
from tracker.ui.cards.card_menus import CardMenus, Press
from tracker.ui.cards.game_panel import edit_sheet, gauges_of, how_out, panel_of
from tracker.ui.controller import Controller
from tracker.ui.widgets.painted_panel import padded
from tracker.ui.widgets.pictures import stored_pixmap
from tracker.ui.widgets.spans import GAP, LINE, Layout, Look, Row, Span, sized, width_of
from tracker.ui.widgets.theme import em
from tracker.wording import sentence, words
from tracker.wording.i18n import tr, trn


class Density(Enum):
    """A card's least width, padding and line height, in ems, and the most lines that its chips may take."""

    FULL = 17.8, 0.85, LINE, None
    COMPACT = 14, 0.6, 1.55, None
    TIGHT = 14, 0.5, 1.42, None
    TIGHTER = 14, 0.4, 1.35, 2
    TIGHTEST = 14, 0.4, 1.35, 1

    def __init__(self, width: float, padding: float, leading: float, chip_lines: int | None) -> None:
        self.width, self.padding, self.leading, self.chip_lines = width, padding, leading, chip_lines


def side_tint(side: str) -> str:
    return {PLAYERS: "calm", "opponents": "harm"}.get(side, "muted")


def drawn_from(controller: Controller, character: Character) -> tuple[object, ...]:
    """All that a face depends on, so that one is made anew only when it would differ."""
    fight = controller.fight
    effects = [effect for effect in fight.effects if effect.bearer == character.id]
    turn = fight.turn if character.turn.memory else 0
    over = fight.status == "ended"
    ties = [panel_of(game).ties(fight, character) for game in controller.campaign.preset.games]
    return character, effects, ties, fight.horse_of(character.id), controller.rules, fight.preset, turn, over


class CardFace:
    """Someone who is out is folded, unless `unfolded`. Rows and layouts are worked out once for each size."""

    def __init__(self, controller: Controller, character: Character, *, unfolded: bool) -> None:
        self.controller, self.character, self.menus = controller, character, CardMenus(controller, character)
        self.source, self.unfolded = drawn_from(controller, character), unfolded
        self.folded = character.out and not unfolded and not character.turn.final_slot
        self._panels = [panel_of(game) for game in controller.campaign.preset.games]
        self._rows: dict[tuple[Density, int], list[Row]] = {}
        self._layouts: dict[tuple[Density, int], Layout] = {}

    def rows(self, density: Density, width: int) -> list[Row]:
        if (density, width) not in self._rows:
            self._rows[density, width] = list(self._make_rows(density, width - 2 * em(density.padding)))
        return self._rows[density, width]

    def layout(self, density: Density, width: int) -> Layout:
        if (density, width) not in self._layouts:
            rows = self.rows(density, width)
            self._layouts[density, width] = padded(rows, width, em(density.padding), density.leading)
        return self._layouts[density, width]

    def height(self, density: Density, width: int) -> int:
        return self.layout(density, width)[1]

    def least_height(self, density: Density, width: int) -> int:
        """Whatever its game adds, a full card has lines for the name, the chips and the hands."""
        return 3 * em(density.leading) + em(density.padding) if density is Density.FULL and not self.folded else 0

    def _make_rows(self, density: Density, room: int) -> Iterator[Row]:
        if self.folded:
            yield from gauges.with_how_out(self._name(density), self._how_out(), room, may_wrap=not density.chip_lines)
        elif density is Density.FULL:
            yield from self._full(room)
        elif density is Density.COMPACT:
            yield from self._compact(room)
        else:
            yield from self._tight(density, room)

    def _full(self, room: int) -> Iterator[Row]:
        controller, character = self.controller, self.character
        yield *self._name(Density.FULL), GAP, self._posture()
        for panel in self._panels:
            yield from panel.rows(controller, character)
        yield *self._wounds(in_full=0 if character.wounds[2:] else room), *self._chips(), self._more("chip")
        yield from self._items(room)
        for panel in self._panels:
            yield from panel.footer(controller, character)

    def _compact(self, room: int) -> Iterator[Row]:
        yield *self._name(Density.COMPACT), GAP, self._more("button")
        for gauge in gauges_of(self.controller.rules, self.controller.campaign.preset, self.character):
            yield self._gauge_row(gauge, room)
        yield self._small_chips()
        yield from sized(self._items(round(room / 0.92)), 0.92)

    def _tight(self, density: Density, room: int) -> Iterator[Row]:
        counters = gauges_of(self.controller.rules, self.controller.campaign.preset, self.character)
        yield *self._name(density), GAP, *gauges.rounds_in_hand(self.character), self._more("button")
        yield gauges.side_by_side(counters, room, self._gauge_menu)
        chips = [*self._small_chips(), *sized([gauges.further_harm(counters)], 0.92)[0]]
        sheet = partial(edit_sheet, self.controller, self.character)
        yield gauges.within(chips, room, density.chip_lines, sheet) if density.chip_lines else chips

    def _gauge_menu(self, gauge: gauges.Gauge) -> Press:
        return self.menus.opening(partial(self.menus.gauge, gauge))

    def _gauge_row(self, gauge: gauges.Gauge, room: int) -> Row:
        if gauge.signs is not None:
            track = replace(gauge.meter(room / em(1) - 2.5), press=self._gauge_menu(gauge), tip=gauge.tip, size=1.1)
            return track, GAP, Span(gauge.note, "strong", gauge.tint, tip=gauge.tip)
        more, less = (
            Span(sign, "button", press=press, tip=tip, width=1)
            for sign, (tip, press) in zip("+−", self.menus.gauge(gauge), strict=True)
        )
        name = Span(gauge.short, "small", tip=gauge.tip, width=3)
        buttons = less, Span(gauge.figure, "strong", width=1.2), more
        return name, gauge.meter((room - width_of((name, GAP, *buttons))) / em(1) - 0.4), GAP, *buttons

    def _name(self, density: Density) -> Row:
        character = self.character
        look: Look = "title" if density is Density.FULL and not self.folded else "strong"
        about = [character.name, sentence(side_label(character.side)), character.notes]
        if self.folded:
            about += [sentence(wound_label(self.controller.rules, wound)) for wound in character.wounds]
        sheet = partial(edit_sheet, self.controller, character)
        tip = "\n".join(filter(None, about))
        name, portrait = Span(character.name, look, "faint" if character.out else "", sheet, tip), character.portrait
        if picture := stored_pixmap(self.controller, portrait, em(3.6)):
            return self._emblem(), Span(portrait, "picture", picture=picture, width=1.8), name
        return self._emblem(), name

    def _emblem(self) -> Span:
        """The side, as a shape and a colour."""
        corners = {PLAYERS: 0, "opponents": 4}.get(self.character.side, 3)
        return Span(look="mark", tint=side_tint(self.character.side), total=corners, width=0.8)

    def _more(self, look: Look) -> Span:
        menu = self.menus.opening(self.menus.everything)
        return Span("+", look, press=menu, tip=tr("Wound, marker, effect and more"), width=1)

    def _how_out(self) -> Span:
        how = words(how_out(self.controller.campaign.preset, self.character))
        return Span(how, "small", "harm", self.menus.opening(self.menus.everything), how)

    def _posture(self) -> Span:
        character = self.character
        horse = self.controller.fight.horse_of(character.id)
        posture = tr("mounted") if horse else words(say(f"posture.{character.posture}"))
        if character.out and character.posture == "standing" and not horse:
            posture = "…"  # Nobody has said how they fell.
        return Span(posture, "small", press=self.menus.opening(self.menus.stances), tip=tr("Posture and cover"))

    def _wounds(self, in_full: int = 0) -> Iterator[Span]:
        """In whole words where those fit in so many pixels."""
        for index, wound in enumerate(self.character.wounds):
            short = gauges.wound_chip(self.controller.rules, wound)
            whole = replace(short, text=short.tip, size=1)
            chip = whole if in_full and width_of([whole]) <= in_full else short
            yield replace(chip, press=self.menus.opening(partial(self.menus.wound, index)))

    def _small_chips(self) -> Row:
        """Wounds come first, as the last chips may be cut. Standing is the usual thing, and goes unsaid."""
        unusual = self.character.posture != "standing" or self.controller.fight.horse_of(self.character.id)
        posture = [replace(self._posture(), look="chip")] if unusual else []
        return *self._wounds(), *sized([[*posture, *self._chips()]], 0.92)[0]

    def _chips(self) -> Iterator[Span]:
        controller, character, menus = self.controller, self.character, self.menus
        games = [controller.rules[game] for game in controller.campaign.preset.games]

        def chip(text: str, tint: str, press: Press, tip: str = "") -> Span:
            return Span(text, "chip", tint, press, tip or text)

        if character.out:
            yield chip(words(out_label(character)), "harm", menus.opening(menus.outs))
        if character.hidden:
            yield chip(words(say("hidden")), "calm", menus.opening(menus.hiding))
        if character.cover != "none":
            yield chip(words(say(f"cover.{character.cover}")), "", menus.opening(menus.covers))
        for index, marker in enumerate(character.markers):
            tint = "good" if menus.interrupts(index) else "accent"
            text = words(with_modifiers(games, marker_label(marker), marker.modifiers))
            yield chip(text, tint, menus.opening(partial(menus.marker, index)))
        for effect in controller.fight.effects:
            if effect.bearer == character.id:
                anchor = controller.fight.characters.get(effect.anchor)
                tip = words(say(f"lasts.{effect.edge}", count=effect.count, who=anchor.who)) if anchor else ""
                menu = menus.opening(partial(menus.effect, effect))
                yield chip(
                    f"{words(with_modifiers(games, effect.name, effect.modifiers))} · {effect.count}", "calm", menu, tip
                )
        for panel in self._panels:
            yield from panel.chips(controller, character)

    def _items(self, room: int) -> Iterator[Row]:
        """A row for each thing in hand. The last also tells of the stowed ones, as fully as there is room to."""
        items = sorted(self.character.items, key=lambda item: item.place == "body")
        held, stowed = [item for item in items if item.in_hand], [item for item in items if not item.in_hand]
        *rows, last = [[*self._held(item), GAP] for item in held] or [[Span(tr("Empty hands"), tint="muted"), GAP]]
        if stowed:
            first, more = words(stowed[0].name), tr("{count} more")
            forms = [f"{first}, {more.format(count=len(stowed) - 1)}" if stowed[1:] else first]
            forms += more.format(count=len(stowed)) if held else trn("{n} thing", "{n} things", len(stowed)), "…"
            tip = "\n".join(words(carried_label(item)) for item in stowed)
            spans = [Span(form, "small", press=self.menus.opening(self.menus.stowed), tip=tip) for form in forms]
            last += [span for span in spans if width_of([*last, span]) <= room][:1]
        yield from (*rows, last)

    def _held(self, item: Item) -> Iterator[Span]:
        weapon, menu = item.weapon, self.menus.opening(partial(self.menus.held, item))
        pips = weapon is not None and 0 < weapon.capacity <= gauges.MOST_ROUND_PIPS
        yield Span(words(item.name if pips else item_label(item)), press=menu, tip=words(carried_label(item)))
        if pips:
            yield replace(gauges.rounds(item), tip="")
        if weapon and weapon.open:
            yield Span(tr("open"), "small", "harm")
