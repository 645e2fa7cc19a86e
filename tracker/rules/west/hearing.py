"""Who hears a noise, and whom a listener catches sneaking."""

from tracker.rules.character import NEUTRAL, Character
from tracker.rules.resolving import on_map, situation
from tracker.rules.resolving.resolution import Resolution
from tracker.rules.value_types import Metres
from tracker.rules.west.data import WestRules
from tracker.rules.west.deeds import Listened
from tracker.rules.west.turn import takts
from tracker.rules.words import say


def in_earshot(act: Resolution, source: Character) -> list[Character]:
    """The opponents near enough to hear someone's steps or noise. One whose distance is not known is."""
    earshot = act.rules[WestRules].amount("earshot")
    foes = (one for one in act.fight.characters.values() if one.side not in (source.side, NEUTRAL) and not one.out)

    def hears(foe: Character) -> bool:
        given = situation.remembered(foe, source).metres
        return given <= earshot if given is not None else on_map.hears(act, foe.id, source.id, earshot) is not False

    return list(filter(hears, foes))


def who_makes_out(act: Resolution, speaker: Character, carries: Metres) -> list[int]:
    """Those who hear someone's words. Where the distance is not known, a voice reaches a foe and a whisper does not."""

    def hears(one: Character) -> bool:
        given = situation.remembered(one, speaker).metres
        mapped = on_map.hears(act, one.id, speaker.id, carries) if given is None else given <= carries
        return carries >= act.rules[WestRules].amount("earshot") if mapped is None else mapped

    return [one.id for one in act.fight.characters.values() if one.id != speaker.id and hears(one)]


def listen_well(act: Resolution, actor: int, during: tuple[int, ...]) -> None:
    """Names those who are sneaking now. Whoever sneaks later in these takts is named then."""
    act.put(act[actor].with_deed(Listened(during)))
    for other in act.fight.characters.values():
        if _is_sneaking(act, other):
            catch_sneaker(act, other.id)


def catch_sneaker(act: Resolution, sneaker: int) -> None:
    """Each who is listening well in this takt hears them, once."""
    takt = takts.current_takt(act.fight)
    for listener in in_earshot(act, act[sneaker]):
        listenings = listener.deeds(Listened)
        at_it = next((deed for deed in listenings if takt in deed.takts), None)
        if at_it and not any(sneaker in deed.caught for deed in listenings):
            act.put(listener.amending(at_it, Listened(at_it.takts, (*at_it.caught, sneaker))))
            act.log(say("hears_sneaking", who=listener.who, whom=act[sneaker].who), private=True)


def _is_sneaking(act: Resolution, character: Character) -> bool:
    move = takts.moving(character, takts.current_takt(act.fight))
    rule = act.rules[WestRules].moves.get(move.action) if move else None
    return bool(rule and rule.quiet) and not character.out
