"""The figures of balance, and the range that each must lie in."""

from functools import partial
from statistics import mean, median

from tests.balance.fights import OnAMap, Skirmish, Tactic
from tests.balance.proposed import ends, opponents_win
from tracker.rules.presets import GAMES, PRESETS

SHOOTING = Tactic("shoot")
KNEELING, CHARGING = Tactic("shoot", posture="kneeling"), Tactic("melee", weapon="axe")
TURNS_ON_A_MAP = 15
RANGES = {
    "west_turns": (2, 4),
    "pool_turns": (3, 8),
    "combined_turns": (2, 6),
    "most_wounds": (0, 6),
    "snap_wins": (0, 0.3),
    "aimed_wins_near": (0, 0.4),
    "aimed_wins_far": (0.6, 1),
    "cover_wins": (0.7, 1),
    "token_rolls": (0.5, 1),
    "covered_fights_end": (0.8, 1),
    "proposed_fights_end": (0.95, 1),
    "proposals_gain": (0, 1),
    "charge_wins": (0.2, 0.5),
}


def _play(game, metres, ours, theirs, seed):
    return Skirmish(game, metres, ours, theirs, seed).play()


def _play_on_a_map(metres, ours, theirs, seed):
    return OnAMap("west", metres, ours, theirs, seed).play(TURNS_ON_A_MAP)


def measure(fights, each=map):
    """Every figure, from so many fights to a line. `each` is a `map`, which may spread them over processes."""

    def line(game, ours, theirs, metres=10):
        return list(each(partial(_play, game, metres, ours, theirs), range(fights)))

    def on_a_map(metres, ours, theirs):
        return each(partial(_play_on_a_map, metres, ours, theirs), range(fights))

    def wins(tactic, metres=10):
        return mean(result.won for result in line("west", tactic, SHOOTING, metres))

    tactics = {"west": SHOOTING, "pool": Tactic("shooting"), "combined": SHOOTING}
    even = {game: line(game, tactic, tactic) for game, tactic in tactics.items()}
    return {
        **{f"{game}_turns": median(result.turns for result in results) for game, results in even.items()},
        "most_wounds": max(median(result.most_wounds for result in results) for results in even.values()),
        "snap_wins": wins(Tactic("snap_shot")),
        "aimed_wins_near": wins(Tactic("aim")),
        "aimed_wins_far": wins(Tactic("aim"), metres=50),
        "cover_wins": wins(Tactic("shoot", cover="peeking")),
        "token_rolls": sum(result.with_tokens for result in even["west"])
        / sum(result.rolls for result in even["west"]),
        "covered_fights_end": mean(result.decided for result in on_a_map(18, KNEELING, KNEELING)),
        **by_proposals(fights, each),
        "charge_wins": mean(result.won for result in on_a_map(15, CHARGING, SHOOTING)),
    }


def by_proposals(fights, each=map):
    """The presets share one line of fights to the end. Each game's gain takes half a line either way."""

    def share(play, *given, count):
        return mean(each(partial(play, *given), range(count)))

    half = max(fights // 2, 1)
    wins = {game: [share(opponents_win, game, own, count=half) for own in (True, False)] for game in GAMES}
    return {
        "proposed_fights_end": mean(share(ends, game, count=max(fights // 4, 2)) for game in PRESETS),
        "proposals_gain": min(proposing - standing for proposing, standing in wins.values()),
    }


def holds(key, value):
    low, high = RANGES[key]
    return low <= value <= high
