"""Time within a turn, read from a character's deeds."""

from tracker.rules.character import Character
from tracker.rules.fight import Fight
from tracker.rules.west.data import WestRules
from tracker.rules.west.deeds import AtFence, Bought, MainDeed, Moved, ShotDeed, SimpleDeed, SlowDraw, Timed

TAKTS = (1, 2)


def phase_of(takt: int) -> str:
    return f"takt{takt}"


def takt_of(phase: str) -> int:
    return 2 if phase == phase_of(2) else 1


def current_takt(fight: Fight) -> int:
    return takt_of(fight.phase)


def timed_deeds(character: Character, takt: int | None = None) -> list[Timed]:
    """Everything done this turn, or in one takt, in the order of doing."""
    return [deed for deed in character.turn.deeds if isinstance(deed, Timed) and (takt is None or takt in deed.takts)]


def time_used(character: Character, takt: int) -> int:
    return sum(deed.time for deed in timed_deeds(character, takt) if isinstance(deed, SimpleDeed | MainDeed))


def clock(character: Character, takt: int) -> int:
    """When the character's last simple action or shot of a takt ends."""
    deeds = (deed for deed in timed_deeds(character, takt) if isinstance(deed, SimpleDeed | ShotDeed))
    return max((deed.start + deed.time for deed in deeds), default=0)


def main_deeds(character: Character, takt: int | None = None) -> list[Moved | MainDeed]:
    """The main actions of this turn, or those that occupy one takt."""
    return [deed for deed in timed_deeds(character, takt) if isinstance(deed, Moved | MainDeed)]


def has_set_out(character: Character) -> bool:
    return any(not isinstance(deed, Moved) or deed.covered for deed in main_deeds(character))


def is_on_a_fence(character: Character) -> bool:
    """Whether a failed attempt is the last thing that they did. Giving it up is a deed or a turn of its own."""
    last = next(reversed(character.deeds(SimpleDeed)), None)
    return character.memory(AtFence).stuck and last is not None and last.action == "climb_over"


def move_deed(character: Character, takt: int | None = None) -> Moved | None:
    """This turn's move, or the one that occupies a takt, even if it has been stopped. Of two, the later."""
    return next((deed for deed in reversed(main_deeds(character, takt)) if isinstance(deed, Moved)), None)


def moving(character: Character, takt: int) -> Moved | None:
    """The move that a character is making in a takt. It holds for the whole takt, unless a mishap has stopped it."""
    move = move_deed(character, takt)
    return move if move and move.share(takt) and (move.got_down or not move.stopped) else None


def busy_with(character: Character, takt: int) -> list[str]:
    """The ids of the main actions in a takt, a parallel one that is still to be rolled included."""
    going_on = [deed.action for deed in main_deeds(character, takt) if not (isinstance(deed, Moved) and deed.stopped)]
    return [*going_on, *(deed.parallel for deed in main_deeds(character, takt) if deed.parallel)]


def parallel_due(character: Character) -> str:
    """The main action named as parallel to this turn's move or ride, until it is begun."""
    named = next((deed.parallel for deed in main_deeds(character) if deed.parallel), "")
    return named if all(deed.action != named for deed in character.deeds(MainDeed)) else ""


def shooting_deed(character: Character) -> MainDeed | None:
    return next((deed for deed in character.deeds(MainDeed) if deed.does == "shoot"), None)


def is_shooting(character: Character, takt: int) -> bool:
    """Whether a takt goes on Shooting, begun already or named as parallel to the move."""
    shooting = shooting_deed(character)
    return takt in shooting.takts if shooting else any(deed.parallel == "shoot" for deed in main_deeds(character, takt))


def shots_in(west: WestRules, character: Character, takt: int) -> int:
    """The weapon's own number, or the usual. Shots bought come in the first takt, and those lost go from the last."""
    shooting = shooting_deed(character)
    if shooting is None or takt not in shooting.takts:
        return 0
    own = (item.weapon.shots for item in character.items if item.in_hand and item.weapon and item.weapon.ranged)
    usual, bought, place = (
        next(own, 0) or west.amount("shots_per_takt"),
        shooting.bought.shots,
        shooting.takts.index(takt),
    )
    if bought > 0:
        return usual + (0 if place else bought)
    return min(max(usual * (len(shooting.takts) - place) + bought, 0), usual)


def shots_left(west: WestRules, character: Character, takt: int) -> int:
    return shots_in(west, character, takt) - sum(takt in deed.takts for deed in character.deeds(ShotDeed))


def next_shot_at(west: WestRules, character: Character, takt: int) -> int:
    """A takt's shots are spread evenly over it. Any that the GM adds share the moment of the last."""
    done, most = [deed for deed in character.deeds(ShotDeed) if takt in deed.takts], shots_in(west, character, takt)
    if done and len(done) >= most:
        return done[-1].start
    return max(clock(character, takt), len(done) * west.amount("takt_time") // max(most, 1))


def bought(character: Character, takt: int) -> Bought:
    """The changes to shots that were bought with the main actions begun by this takt. Speed stays with its action."""
    lists = [deed.bought for deed in main_deeds(character) if deed.takts[0] <= takt]
    return Bought(
        own_accuracy=sum(one.own_accuracy for one in lists),
        accuracy_against=sum(one.accuracy_against for one in lists),
        exposed=any(one.exposed for one in lists),
    )


def quick_draw_loss(west: WestRules, character: Character, takt: int) -> int:
    """The Speed that a slow quick draw takes from the action that follows it at once."""
    for deed in reversed(timed_deeds(character)):
        if isinstance(deed, MainDeed) and not deed.time:
            continue  # The loss falls on its first shot or blow.
        if not isinstance(deed, SimpleDeed):
            return 0
        if deed.slows:
            at_once = takt in deed.takts or clock(character, deed.takts[0]) >= west.amount("takt_time")
            return deed.slows if at_once else 0
        if deed.time:
            return 0
    return character.memory(SlowDraw).slows if takt == 1 else 0


def draw_to_remember(west: WestRules, character: Character) -> SlowDraw:
    """The next turn follows a quick draw at once only if that has filled the second takt."""
    filled = clock(character, 2) >= west.amount("takt_time")
    return SlowDraw(quick_draw_loss(west, character, 2) if filled else 0)


def has_just_peeked(character: Character) -> bool:
    """Whether the character has peeked out since their last shot."""
    for deed in reversed(timed_deeds(character)):
        if isinstance(deed, ShotDeed):
            break
        if isinstance(deed, SimpleDeed) and deed.action == "cover" and deed.peeks:
            return True
    return False


def shot_speed_change(west: WestRules, character: Character) -> int:
    """What a main action's next shot or blow loses: the Speed that its Damnit! cost, and in Shooting a peek."""
    lost = sum(deed.bought.speed for deed in character.deeds(MainDeed))
    return lost + (west.amount("duck_speed") if shooting_deed(character) and has_just_peeked(character) else 0)
