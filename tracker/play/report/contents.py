"""What a report holds. The players' version is made from their log and from what their characters see."""

from collections.abc import Iterable, Iterator
from itertools import zip_longest

from tracker.campaign import Campaign
from tracker.campaign.past import steps_back
from tracker.play.known import Known, known
from tracker.play.report.sentences import sentences, without_openings
from tracker.play.report.squares import square_name, square_side
from tracker.rules.character import PLAYERS, Character
from tracker.rules.fight import Event, Fight
from tracker.rules.labels import carried_label, out_label, wound_label
from tracker.rules.record import Record, replace
from tracker.rules.resolving import situation
from tracker.rules.secrecy import perception
from tracker.rules.secrecy.lines import owner, public_log, since_the_start, subject
from tracker.rules.secrecy.players_window import known_character, states_of
from tracker.rules.turn.initiative_rows import by_side
from tracker.rules.words import Label, Who, is_phrase, say, series

WHOLE_FIGHT = 0
_BOOKKEEPING = "declares", "withdraws", "passes", "rolls_initiative", "will_do", "lapses"
"""Lines that tell of no deed."""


class Sheet(Record, frozen=True):
    """One character's part of a report. `dice` are the sentences that have figures of theirs, with those alone."""

    who: Who
    state: tuple[Label, ...] = ()
    sees: tuple[Label, ...] = ()
    dice: tuple[Event, ...] = ()


class Report(Record, frozen=True):
    """`lines` are all the log's lines that it covers, whose paths and shots are drawn on the map of its `fight`.

    That is the fight as the report's turn left it. It is `outdated` if the GM has since kept some of it back.
    """

    title: Label
    story: tuple[Event, ...]
    sheets: tuple[Sheet, ...]
    lines: tuple[Event, ...]
    outdated: bool
    fight: Fight


def report(campaign: Campaign, turn: int | None = None, *, for_gm: bool = False) -> Report:
    """Of a turn, the WHOLE_FIGHT, or by default the last turn in which something happened."""
    shown = Known(campaign, campaign.fight) if for_gm else known(campaign)
    fight = shown.fight
    last = fight.turn - 1 if turn is None else turn
    while True:
        log, first = _log_since(shown, last), last
        lines = log if for_gm else list(public_log(fight, log))
        # The players' last turn lies further back if the unseen have played on alone.
        if (last := _last_turn(lines)) >= first:
            break
    turn = last if turn is None else turn
    afterwards = list(_afterwords(line for line in lines if turn == last < line.turn))
    lines = [line for line in lines if turn in (WHOLE_FIGHT, line.turn)] + afterwards
    if turn != WHOLE_FIGHT and turn < last:
        shown = Known(campaign, _at_the_end_of(campaign, turn))
    told, then = list(sentences(lines)), shown.fight
    side = square_side(then.map.picture, then.obstacles.values()) if then.map else 0
    outdated = not for_gm and _keeps_more_back(fight, then)
    people = by_side(then) if for_gm else [one for one in _party(shown) if not perception.hidden(fight) & {one.id}]
    sheets = tuple(_sheet(shown, one, told, side, outdated=outdated) for one in people)
    # The GM's name for a fight may give it away.
    span = say("told.whole_fight") if turn == WHOLE_FIGHT else say("turn_number", turn=turn)
    title = say("named", name=fight.name, value=span) if for_gm else span
    story = _story(lines, turns_headed=turn == WHOLE_FIGHT)
    return Report(title, story, sheets, tuple(lines), outdated, then)


def _at_the_end_of(campaign: Campaign, turn: int) -> Fight:
    return next((step.after for step in steps_back(campaign) if step.before.turn <= turn), campaign.fight)


def _keeps_more_back(now: Fight, then: Fight) -> bool:
    """Whoever is hidden or renamed later may have been meant to be so all along, and likewise the fog."""
    stayed = now.characters.keys() & then.characters.keys()
    is_renamed = any(now.characters[key].name != then.characters[key].name for key in stayed)
    is_hidden = bool((perception.hidden(now) & then.characters.keys()) - perception.hidden(then))
    return is_renamed or is_hidden or perception.has_fog(now) > perception.has_fog(then)


def _log_since(shown: Known, turn: int) -> list[Event]:
    """Enough of the log to hold the start of a turn."""
    for log in shown.logs() if turn > 1 else [shown.log()]:
        if any(event.tone == "turn" and 1 < event.turn <= turn for event in log):
            break
    return since_the_start(log)


def _last_turn(lines: list[Event]) -> int:
    """The last blow of a turn starts the next, which has no report until a deed is done in it."""
    latest = max((line.turn for line in lines), default=1)
    begun = any(line.turn == latest and line.cause and _is_told(line) and not _is_heading(line) for line in lines)
    return latest if begun else max(latest - 1, 1)


def _afterwords(later: Iterable[Event]) -> Iterator[Event]:
    """What the GM writes or mends once a turn is over still belongs to it. What comes with initiative does not."""
    at_initiative = False
    for line in later:
        at_initiative = is_phrase(line.text, "rolls_initiative") or (at_initiative and not _is_heading(line))
        if not at_initiative and _is_told(line) and not _is_heading(line):
            yield line


def _is_heading(line: Event) -> bool:
    return line.tone in ("turn", "phase")


def _is_told(line: Event) -> bool:
    return not is_phrase(line.text, *_BOOKKEEPING)


def _story(lines: list[Event], *, turns_headed: bool) -> tuple[Event, ...]:
    """With a heading only where something stands under it."""
    deeds = sentences(line for line in _headed(without_openings(lines)) if _is_told(line))
    told = [replace(line, details=()) if subject(line) else line for line in deeds]
    kept = (
        line
        for line, following in zip_longest(told, told[1:])
        if line.tone != "phase" or is_phrase(line.text, "fight_ends") or (following and not _is_heading(following))
    )
    return tuple(line for line in kept if turns_headed or line.tone != "turn")


def _headed(lines: Iterable[Event]) -> Iterator[Event]:
    """The GM's log heads a turn and a phase together."""
    for line in lines:
        if not is_phrase(line.text, "turn_phase"):
            yield line
            continue
        if line.tone == "turn":
            yield replace(line, text=say("turn_number", turn=line.turn))
        yield replace(line, text=line.text.values["phase"], tone="phase")


def _party(shown: Known) -> list[Character]:
    fight = shown.fight
    if not perception.has_started(fight):
        return []
    unseen, names = perception.unseen(fight), perception.public_names(fight)
    theirs = (one for one in fight.characters.values() if one.side == PLAYERS and one.id not in unseen)
    return [known_character(shown.campaign.preset, fight, one, names[one.id]) for one in theirs]


def _sheet(shown: Known, one: Character, told: list[Event], side: int, *, outdated: bool) -> Sheet:
    def own_figures(line: Event) -> tuple[Label, ...]:
        figures = tuple(detail for detail in line.details if (owner(detail) or subject(line)) == one.id)
        return () if all(is_phrase(detail, "time") for detail in figures) else figures

    dice = tuple(replace(line, details=figures) for line in told if (figures := own_figures(line)))
    sees = tuple(_in_sight(shown, one, side)) if one.side == PLAYERS and not (one.out or outdated) else ()
    return Sheet(one.who, tuple(_state(shown, one, side)), sees, dice)


def _state(shown: Known, one: Character, side: int) -> Iterator[Label]:
    """Two lines, and more if there is more to tell: how they stand, their wounds, their gear, and what is on them."""
    rules, preset, fight = shown.campaign.rules, shown.campaign.preset, shown.fight
    stance: list[Label] = [out_label(one) if one.out else say(f"posture.{one.posture}")]
    stance += [say(f"cover.{one.cover}")] if one.cover != "none" else []
    stance += [say("told.mounted")] if fight.horse_of(one.id) else []
    stance += _square(fight, one, side)
    if preset.condition:
        stance += preset.condition(rules, one)
    else:
        traits = ((rules[game], key, trait) for game in preset.games for key, trait in rules[game].traits.items())
        counters = ((game, key, trait) for game, key, trait in traits if trait.kind == "counter")
        stance += (say("told.counter", name=trait.name, value=game.value(one, key)) for game, key, trait in counters)
    yield series(stance)
    if one.wounds:
        yield series(wound_label(rules, wound) for wound in one.wounds)
    if weapons := [carried_label(item) for item in one.items if item.weapon]:
        yield series(weapons)
    if on_them := list(states_of(rules, preset, fight, one)) + _goes_on(shown, one):
        yield series(on_them)


def _goes_on(shown: Known, one: Character) -> list[Label]:
    """Such as a hold or a frenzy. It is left out if it would name someone unseen."""
    fight = shown.fight
    label = shown.campaign.preset.order.goes_on(fight, one)
    if not label or fight.status == "ended" or perception.names_any(label, perception.unseen(fight)):
        return []
    return [perception.renamed(label, perception.public_names(fight))]


def _square(fight: Fight, one: Character, side: int) -> list[Label]:
    if fight.map is None or not fight.located(one.id):
        return []
    return [say("told.square", name=square_name(fight.positions[one.id].at, side))]


def _in_sight(shown: Known, looker: Character, side: int) -> Iterator[Label]:
    """Those of other sides whom this character sees, nearest first, with the distance and the cover where known."""
    fight = shown.fight
    unseen, names = perception.unseen(fight), perception.public_names(fight)
    others = (one for one in fight.characters.values() if one.side != PLAYERS and not one.out and one.id not in unseen)
    found = [(one, facts) for one in others if not one.hides_from(looker) and (facts := _look(shown, looker, one))]
    for one, facts in sorted(found, key=lambda pair: (pair[1].metres is None, pair[1].metres)):
        notes: list[Label] = [] if facts.metres is None else [say("told.metres", metres=facts.metres)]
        notes += _square(fight, one, side)
        notes += [say(f"told.cover.{facts.cover}")] if facts.cover else []
        notes += [say(f"posture.{one.posture}")] if one.posture != "standing" else []
        who = Who(one.id, names[one.id])
        yield say("aside", text=who, aside=series(notes)) if notes else who


def _look(shown: Known, looker: Character, other: Character) -> situation.Facts | None:
    """None if the map says that the other cannot be seen. What the GM has given comes before the map."""
    given = situation.remembered(looker, other)
    if not shown.fight.map:
        return given
    from tracker.rules.map.sight import between

    if (sighting := between(shown.campaign.rules, shown.fight, looker.id, other.id)) is None:
        return given
    return situation.Facts(given.metres or sighting.metres, given.cover or sighting.cover) if sighting.seen else None
