"""The `move` cases."""

from tests.adapters.west_who import ONLOOKER, gear, hero, play_on, send
from tests.support.fight_driver import Table, question
from tracker.rules.commands import Act
from tracker.rules.west.deeds import Moved

NICE = ("farther", "farther_hard", "harder_to_hit", "reaction", "catch_breath", "even_breath", "calm_down")
DAMNIT = (
    *("shorter", "slower", "easier_to_hit", "winded", "worry", "stumble", "exposed", "noise", "stall", "fall"),
    *("drop_small", "drop_large", "foul_weapon"),
)
TERRAIN = {
    None: {},
    "stairs": {"terrain": "stairs"},
    "ladder": {"terrain": "ladder"},
    "noisy": {"noisy": True},
    "hard_slope": {"hard_slope": True},
}


def move(
    action,
    who=None,
    metres=None,
    backward=False,
    down=False,
    terrain=None,
    parallel=None,
    roll=None,
    buy=None,
    tests=None,
    stopped_at=None,
):
    buy, tests = buy or {}, tests or {}
    assert {*buy, *tests} <= {*NICE, *DAMNIT}
    assert set(roll or ()) <= {"nice", "damnit"}
    assert parallel in (None, "shoot", "reload", "watch")
    table = Table("west", hero([gear("matches"), gear("backpack"), gear("colt")], **who or {}), ONLOOKER)
    assert action in {entry.id for entry in table.actions if entry.group == "move"}
    given = {"metres": metres, "backward": backward, "down": down, "parallel": parallel, "stopped_at": stopped_at}
    answers = {key: value for key, value in given.items() if value is not None} | TERRAIN[terrain]
    if roll is not None:
        answers |= {"nice": 0, "damnit": 0} | roll
    for token, purchases in (("nice", NICE), ("damnit", DAMNIT)):
        answers[f"buy_{token}"] = tuple(key for key, times in buy.items() if key in purchases for _ in range(times))
    outcome = send(table, Act(table["Hero"].id, action), answers, tests)
    (deed,) = table["Hero"].deeds(Moved)
    while table["Hero"].turn.pending:
        play_on(table)
    figures, after = {key: figure.value for key, figure in outcome.figures.items()}, table["Hero"]
    offered = {
        f"{token}_offered": sorted(offer.id for offer in question(outcome, f"buy_{token}").offers if offer.fits)
        for token in ("nice", "damnit")
    }
    return offered | {
        **{key: figures[key] for key in ("base_metres", "speed_change", "roll_modifier")},
        **{key: figures.get(key, 0) for key in ("parallel_modifier", "own_accuracy")},
        **{key: after.trait("west", key) for key in ("fatigue", "stress")},
        "shots_at": [figures[f"shots_at_{angle}"] for angle in (0, 30, 90)],
        "metres": after.deeds(Moved)[0].covered,
        "takts": len(deed.takts),
        "fell": deed.fell and after.posture == "prone",
    }
