"""One run of the program on a campaign, in a process of its own. It prints the seconds of each interaction as JSON."""

import gc
import json
import sys
import threading
import time
from functools import partial
from pathlib import Path
from random import Random

from PySide6.QtCore import qInstallMessageHandler
from PySide6.QtWidgets import QApplication, QDialog

from tests.benchmark.campaigns import SIZES
from tests.benchmark.interactions import errands
from tests.benchmark.timing import page, until_painted
from tests.support.clipboard import empty_the_clipboard
from tests.support.dialogs import open_dialogs
from tests.support.starting import Owner
from tracker.store.campaign.ledger import SHELF
from tracker.ui.app.start import start

IDLE_SECONDS = 2.5


class TimedGm(Owner):
    """`first` has each interaction's first time in this run, and `later` the others."""

    def __init__(self, session, folder, size):
        self.folder, self.size, self.first, self.later, self.pages = folder, size, {}, {}, []
        super().__init__(session)

    settle = Owner.take_events
    """What comes a moment later is timed by itself."""

    def timed(self, name, work):
        """`work` is a function, or a key to press."""
        self.settle()
        self.note(name, until_painted(work if callable(work) else partial(self.press, work)))
        if not self._is_whole():
            self.note(f"{name}: the rest, while idle", self.idle(self._is_whole))

    def _is_whole(self):
        parts = [*self.window.controller.children(), *QApplication.allWidgets()]
        return all(one.is_whole for one in parts if hasattr(type(one), "is_whole"))

    def note(self, name, seconds):
        if name in self.first:
            self.later.setdefault(name, []).append(seconds)
        else:
            self.first[name] = seconds

    def idle(self, done=lambda: True, seconds=0.0):
        """What the program does by itself counts too, by the longest that it would keep an input waiting."""
        end, longest = time.monotonic() + seconds, 0
        while time.monotonic() < end or not done():
            longest = max(longest, until_painted(lambda: None))
            time.sleep(0.005)
        return longest

    def close_dialogs(self):
        while popup := QApplication.activePopupWidget():
            popup.close()
        while opened := [one for one in open_dialogs(self) if isinstance(one, QDialog)]:
            (QApplication.activeModalWidget() or opened[0]).close()
            self.settle()

    def go_back_to(self, step):
        self.close_dialogs()
        if self.window.playing.is_open:
            self.window.playing.flow.close()
        while self.campaign.file.cursor(self.campaign.fight_number) > step:
            self.campaign.undo()
        self.idle(self._is_whole)

    def run(self, errand):
        """Does an errand, and then puts everything back as it was."""
        campaign = self.campaign
        fight, steps = campaign.fight_number, {key: one.done for key, one in campaign.file.ledger.histories.items()}
        errand(self)
        self.go_back_to(steps[campaign.fight_number])
        while campaign.file.cursor(SHELF) > steps[SHELF]:
            campaign.undo(shelf=True)
        if campaign.fight_number != fight:
            campaign.switch_to(fight)
        self.press("Esc")
        self.window.middle.show_map(None)
        self.idle(self._is_whole)
        gc.collect()  # Or the garbage of taking it back would be put down to the next errand.
        assert [one.__class__.__name__ for one in open_dialogs(self)] == ["PlayersWindow"]
        self.pages.append(page())


def sit_down(folder, size, seed):
    """With the players' window open, once the backup has been made and all else that follows the start is done."""
    session, backed_up = start(folder / "played.takt", language="en"), []
    gc.freeze()  # As the program does before its event loop.
    session.background_tasks.backed_up.connect(backed_up.append)
    gm = TimedGm(session, folder, SIZES[size])
    session.window.controller.table.dice.seed(seed)
    gm.note("while idle", gm.idle(lambda: backed_up and threading.active_count() == 1, IDLE_SECONDS))
    gm.timed("players' window", "Ctrl+P")
    return gm


def main(folder, size, seed):
    gm = sit_down(Path(folder), size, seed)
    for errand in 2 * errands(gm, Random(seed)):
        gm.run(errand)
    print(json.dumps({"first": gm.first, "later": gm.later, "pages": gm.pages}), flush=True)
    gm.session.close()
    empty_the_clipboard()


if __name__ == "__main__":
    app = QApplication([])
    qInstallMessageHandler(lambda *_: None)
    main(*sys.argv[1:])
