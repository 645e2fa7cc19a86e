"""Lists of wounds and of markers."""

from itertools import product

from tracker.rules.character import LIMBS, SEVERITIES, Marker, Wound
from tracker.rules.labels import marker_label, wound_label, wound_site
from tracker.rules.record import replace
from tracker.rules.rulebook import CommonRules
from tracker.rules.words import Label, say
from tracker.store.rosters.lists.listing import Listing, any_order
from tracker.store.rosters.vocabulary import Vocabulary, fold


class WoundList(Listing[Wound]):
    """The words of a wound may come in any order, with or without commas between them."""

    separators = ";\n"

    def __init__(self, words: Vocabulary) -> None:
        super().__init__(words)
        common = words.rules[CommonRules]
        kinds = [Wound(part) for part in common.parts]
        kinds += [Wound(tag.part, tag=key, name=tag.name) for key, tag in common.wound_tags.items()]
        wounds = [
            replace(kind, severity=severity, side=side)
            for kind, severity, side in product(kinds, SEVERITIES, LIMBS)
            if not side or common.parts[kind.part].sided
        ]
        self._wounds = words.index(
            ((label, wound) for wound in wounds for label in (self.label(wound), wound_label(words.rules, wound))),
            any_order,
        )

    def label(self, entry: Wound) -> Label:
        label = site = wound_site(self.words.rules, entry)
        if entry.part:
            label = say("wound", what=site, severity=say(f"severity.{entry.severity}"))
        return say("aside", text=label, aside=say(f"hand.{entry.side}")) if entry.name and entry.side else label

    def entry(self, text: str) -> Wound:
        return self._wounds.get(any_order(text), Wound(name=text))

    def doubt(self, entry: Wound, text: str) -> Label:
        return "" if entry.part else say("roster.unknown_wound", text=entry.name)


class MarkerList(Listing[Marker]):
    separators = ";\n"

    def __init__(self, words: Vocabulary) -> None:
        super().__init__(words)
        kinds = words.rules[CommonRules].markers.items()
        self._markers = words.index((rule.name, Marker(kind, rule.name)) for kind, rule in kinds)

    def label(self, entry: Marker) -> Label:
        return marker_label(entry)

    def entry(self, text: str) -> Marker:
        name, _, about = text.partition(":")
        known = self._markers.get(fold(name))
        return replace(known, about=about.strip()) if known else Marker("note", text)
