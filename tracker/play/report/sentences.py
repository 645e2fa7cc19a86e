"""Log lines as sentences, one to a deed: the shots at one target and the wounds that they gave read as one."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from tracker.play.report.verbs import kind_of, means_of, with_a_verb
from tracker.rules.fight import Event
from tracker.rules.record import replace
from tracker.rules.secrecy.lines import own, owner
from tracker.rules.words import Label, Phrase, Who, say, series

_VERBS = "shoots", "strikes", "attacks"
_HIT, _MISS = say("hit"), say("miss")


@dataclass
class _Attack:
    """One character's attacks on another, as far as the log has told of them."""

    first: Event
    verb: str
    parties: dict[str, Label]
    results: list[Label]
    details: list[Label]
    harm: list[Label] = field(default_factory=list)

    def takes_in(self, event: Event) -> bool:
        """Adds a line if it is another such attack, or harm to the target."""
        more, victim = _attack_in(event), self.parties["whom"]
        # Two lines about "someone" need not be about the same one.
        named = all(isinstance(self.parties[key], Who) for key in ("who", "whom"))
        if more and named and (more.verb, more.parties) == (self.verb, self.parties):
            self.results += more.results
            self.details += more.details
            return True
        harm = _harm_in(event, victim)
        if harm and _HIT in self.results and isinstance(victim, Who):
            self.harm.append(harm)
            self.details += (detail if owner(detail) else own(victim, detail) for detail in event.details)
            return True
        return False

    def sentence(self) -> Event:
        ending = "wounds" if self.harm else "hits" if _HIT in self.results else "misses"
        count = len(self.results)
        times = "" if count == 1 else say("told.twice") if count == 2 else say("told.times", n=count)
        harm = {"harm": series(self.harm)} if self.harm else {}
        text = say(f"told.{self.verb}.{ending}", times=times, **self.parties, **harm)
        return replace(self.first, text=text, details=tuple(self.details), tone="harm" if self.harm else "plain")


def _attack_in(event: Event) -> _Attack | None:
    """An attack with any other result than a hit or a miss, such as a botch, is a sentence by itself."""
    text = event.text
    if not isinstance(text, Phrase) or kind_of(text) not in _VERBS or text.values.get("result") not in (_HIT, _MISS):
        return None
    parties = {"who": text.values["who"], "whom": text.values["whom"], "how": means_of(text)}
    return _Attack(event, kind_of(text), parties, [text.values["result"]], list(event.details))


def _harm_in(event: Event, victim: Label) -> Label:
    text = event.text
    if not isinstance(text, Phrase) or text.values.get("who") != victim:
        return ""
    if kind_of(text) == "is_hurt":
        return say("told.damage")
    return text.values["wound"] if kind_of(text) == "is_wounded" else ""


def sentences(events: Iterable[Event]) -> Iterator[Event]:
    attack: _Attack | None = None
    for event in events:
        if attack and attack.takes_in(event):
            continue
        if attack:
            yield attack.sentence()
        attack = _attack_in(event)
        if attack is None:
            yield replace(event, text=with_a_verb(event.text))
    if attack:
        yield attack.sentence()
