"""The list of keys. Those of the main window are read from its menus, so the list cannot fall behind."""

from collections.abc import Iterator
from html import escape

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QMenuBar, QTextBrowser

from tracker.rules.words import say, series
from tracker.ui.action.action_list import ACTION_KEYS
from tracker.ui.controller import Controller
from tracker.ui.group_keys import GROUP_KEYS
from tracker.ui.widgets.frame import Framed
from tracker.ui.widgets.theme import colour, em
from tracker.wording import sentence
from tracker.wording.i18n import tr

Keys = list[tuple[str, str]]


def show_shortcuts(controller: Controller) -> None:
    dialog, page = Framed(controller.window, tr("Keys")), QTextBrowser()
    menus = list(_menu_keys(controller))
    longest = max(menus, key=lambda section: len(section[1]))
    sections = [*(section for section in menus if section is not longest), longest, *_other_keys(controller)]
    page.setAccessibleName(tr("Keys"))
    page.setHtml(_columns(sections))
    dialog.body.addWidget(page)
    dialog.tell(tr("The keys are the same with the Russian layout active."))
    dialog.present(96, 54, page)


def _menu_keys(controller: Controller) -> Iterator[tuple[str, Keys]]:
    for bar in controller.window.findChildren(QMenuBar):
        menus = {menu.menuAction(): menu for menu in bar.findChildren(QMenu)}
        for title in bar.actions():
            actions = [action for action in menus[title].actions() if action.isVisible() and action.shortcuts()]
            if actions:
                yield title.iconText(), [(_keys_of(action), action.iconText().rstrip("…")) for action in actions]


def _keys_of(action: QAction) -> str:
    names = (keys.toString(QKeySequence.SequenceFormat.NativeText) for keys in action.shortcuts())
    return ", ".join(dict.fromkeys(name.replace("Return", "Enter") for name in names))


def _other_keys(controller: Controller) -> Iterator[tuple[str, Keys]]:
    in_play = {action.group for action in controller.campaign.preset.actions(controller.rules)}
    groups = {group: key for group, (key, _) in GROUP_KEYS.items() if group in in_play}
    tokens = [
        ("Shift+A–Z", tr("Give a purchase back")),
        ("N, D", tr("Type the Nice! or Damnit! tokens")),
        ("P", tr("Spend the tokens for me")),
    ]
    in_the_dialog = [
        (" ".join(groups.values()), sentence(series(say(f"group.{group}") for group in groups))),
        (f"{ACTION_KEYS[0]}–{ACTION_KEYS[9]}, ↑ ↓", tr("Choose an action; Alt and a digit for the next ten")),
        ("A–Z", tr("The target, purchase or option that shows this letter")),
        *(tokens if any(game.folder == "west" for game in controller.campaign.preset.games) else ()),
        ("R", tr("Roll the dice")),
        ("Shift+R", tr("Type the real dice")),
        ("Enter", tr("Roll what is missing, then do it")),
        ("Ctrl+Enter", tr("Do it by the GM's ruling, against the rules")),
        ("F1", tr("This action's rule")),
        ("Esc", tr("Close, changing nothing")),
    ]
    in_the_list = [
        ("↑ ↓", tr("Select a character")),
        ("Esc", tr("Back to the active character")),
        ("Tab", tr("Go through the buttons of the cards")),
    ]
    yield tr("Action dialog"), in_the_dialog
    yield tr("Initiative"), in_the_list
    yield tr("Players' window"), [("F11", tr("Full screen, or back"))]


def _columns(sections: list[tuple[str, Keys]]) -> str:
    """Three columns of about the same length."""
    columns, rows, total = ["", "", ""], 0, sum(len(keys) + 2 for _, keys in sections)
    for title, keys in sections:
        heading = f'<h3 style="color: {colour("accent").name()}">{escape(title)}</h3>'
        lines = (f"<tr><td width='{em(9)}'><b>{escape(key)}</b></td><td>{escape(text)}</td></tr>" for key, text in keys)
        columns[(rows + len(keys) // 2) * 3 // total] += f'{heading}<table cellpadding="1">{"".join(lines)}</table>'
        rows += len(keys) + 2
    cells = "".join(f'<td width="33%">{column}</td>' for column in columns)
    return f'<table width="100%" cellpadding="6"><tr>{cells}</tr></table>'
