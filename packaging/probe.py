"""The last script of `takt-probe`: runs the frozen program, works its window, and writes down what it shows.

Its arguments are a JSON file of steps and then the program's own. Whatever it imports must already be in the build.
"""

import importlib
import json
import pkgutil
import sys
import time
from collections.abc import Iterator
from pathlib import Path

from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtGui import QAction, QImageReader, QKeyEvent, QKeySequence, QTextDocumentFragment
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel, QLineEdit, QTextEdit, QWidget

import tracker
from tracker.cli import main
from tracker.ui.cards.card_view import CardView

PAUSE_MS = 60
WAIT_SECONDS = 60


def top() -> QWidget:
    windows = (one for one in QApplication.topLevelWidgets() if one.isVisible() and not one.parent())
    return QApplication.activeModalWidget() or next(windows)


def laptop() -> None:
    """The offscreen platform's own screen is narrower than any laptop's."""
    top().showNormal()
    top().resize(1280, 640)


def press(name: str) -> None:
    key = QKeySequence(name)[0]
    for kind in (QEvent.Type.KeyPress, QEvent.Type.KeyRelease):
        QApplication.sendEvent(top().focusWidget() or top(), QKeyEvent(kind, key.key(), key.keyboardModifiers()))


def click(text: str) -> None:
    buttons = (one for one in top().findChildren(QAbstractButton) if one.isVisible())
    next(one for one in buttons if _caption(one).startswith(text)).click()


def _caption(button: QAbstractButton) -> str:
    """A button with only an icon has no text."""
    return button.text() or button.accessibleName()


def menu(text: str) -> None:
    next(action for action in top().findChildren(QAction) if action.text().startswith(text)).trigger()


def choose(path: str) -> None:
    """Types a file's name into Qt's own file dialog."""
    top().findChild(QLineEdit, "fileNameEdit").setText(str(Path(path).absolute()))
    press("Return")


def look(picture: str = "") -> str:
    """The title and all the visible text of the top window."""
    if picture:
        top().grab().save(picture)
    widgets = [widget for widget in top().findChildren(QWidget) if widget.isVisible()]
    texts = [_plain(widget) for widget in widgets if isinstance(widget, CardView | QLabel)]
    texts += [_caption(widget) for widget in widgets if isinstance(widget, QAbstractButton)]
    texts += filter(None, (widget.accessibleDescription() for widget in widgets))
    pages = [widget.toPlainText() for widget in widgets if isinstance(widget, QTextEdit)]
    return "\n".join([top().windowTitle(), *texts, *pages])


def _plain(widget: CardView | QLabel) -> str:
    is_rich = isinstance(widget, QLabel) and widget.textFormat() == Qt.TextFormat.RichText
    return QTextDocumentFragment.fromHtml(widget.text()).toPlainText() if is_rich else widget.text()


def wait(text: str) -> Iterator[None]:
    """For what is done on another thread."""
    deadline = time.monotonic() + WAIT_SECONDS
    while text not in look():
        assert time.monotonic() < deadline, f"{text!r} does not come in:\n{look()}"
        yield


def modules() -> str:
    """Imports all that `pkgutil` lists, which is how Takt itself finds its phrase tables and its rules."""
    names = [one.name for one in pkgutil.walk_packages(tracker.__path__, "tracker.") if one.name != "tracker.__main__"]
    return " ".join(importlib.import_module(name).__name__ for name in ["tracker", *names])


def formats() -> str:
    return " ".join(name.toStdString() for name in QImageReader.supportedImageFormats())


def follow(script: Path) -> Iterator[None]:
    """Pauses before each step, so that the program's own event loop runs in between."""
    steps = {step.__name__: step for step in (laptop, press, click, menu, choose, look, modules, formats)}
    seen = []
    for name, *arguments in json.loads(script.read_text("utf-8")):
        top().activateWindow()
        yield
        if name == "wait":
            yield from wait(*arguments)
        else:
            seen.append(steps[name](*arguments))
        yield
    script.write_text(json.dumps([text for text in seen if text is not None]), "utf-8")


def advance() -> None:
    try:
        next(following)
    except StopIteration:
        app.exit(0)
    except Exception:
        sys.__excepthook__(*sys.exc_info())
        app.exit(1)
    else:
        QTimer.singleShot(PAUSE_MS, advance)


if __name__ == "__main__":
    app = QApplication(sys.argv[:1])
    following = follow(Path(sys.argv[1]))
    QTimer.singleShot(0, advance)
    sys.exit(main(sys.argv[2:]))
