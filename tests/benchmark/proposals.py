"""What the opponents' proposals cost: in inputs, and in time."""

import time
from statistics import median, quantiles

from tests.balance.proposed import moments
from tests.benchmark.fights import at_window
from tests.benchmark.timing import page
from tests.support.opponents import bandits_campaign, opponents_turn
from tracker.play.proposals.choosing import propose
from tracker.play.referee import Referee
from tracker.rules.presets import PRESETS


def inputs(folder, keys):
    with at_window(bandits_campaign()) as gm:
        return {"opponents_turn": (opponents_turn(gm), None)}


def choosing(folder, keys):
    """Every proposal of three fights on each sample's map, the first route on it included."""
    took, pages = [], []

    def timed(*given):
        started = time.process_time()
        if proposal := propose(*given):
            took.append(time.process_time() - started)
            pages.append(page())
        return proposal

    for referee in (Referee.sample(game, seed) for game in PRESETS for seed in range(3)):
        for _ in moments(referee, choose=timed):
            pass
    return {"proposal_pages": (quantiles(took, n=20)[-1], median(pages))}
