"""Starting, the settings, and the File menu."""

import sys

import pytest
from PySide6.QtCore import QLocale, Qt
from PySide6.QtGui import QPalette
from PySide6.QtWidgets import QApplication, QMessageBox

from tests.store.campaign.stored import cut_in_half, stored_sample
from tests.support.starting import launch_fixture  # noqa: F401
from tracker.rules.presets import PRESETS
from tracker.rules.words import say
from tracker.store.campaign.backups import backups
from tracker.ui.app.error_reporter import ErrorReporter
from tracker.ui.app.files.home import backups_folder, default_campaign, home
from tracker.ui.widgets.theme import em
from tracker.wording import sentence


@pytest.fixture
def gm(launch, tmp_path):
    stored_sample(tmp_path / "Игры" / "west.takt")
    return launch(tmp_path / "Игры" / "west.takt")


def files_under(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def is_dark():
    return QApplication.palette().color(QPalette.ColorRole.Window).lightness() < 128


@pytest.mark.parametrize("preset", PRESETS)
def test_the_sample_chosen_at_the_first_start_is_there_after_a_restart(launch, preset):
    gm = launch()
    gm.click(sentence(say(f"preset.{preset}")))
    fight = gm.fight
    assert fight.characters and (fight.preset, gm.campaign.path) == (preset, default_campaign())
    assert launch().fight == fight


def test_the_first_start_makes_a_new_fight_from_the_keyboard(launch):
    gm = launch()
    gm.press(*["Tab"] * len(PRESETS), "Return")
    gm.type("Засада")
    gm.press("Down", "Return")
    fight = launch().fight
    assert (fight.name, fight.preset) == ("Засада", "pool")


def test_the_last_fight_reopens_and_its_last_action_can_be_undone(gm, launch):
    before = gm.fight
    gm.press("Space")
    after = gm.fight
    gm = launch()
    assert gm.fight == after != before
    gm.press("Ctrl+Z")
    assert gm.fight == before


def test_a_demo_touches_no_campaign_and_no_setting(gm, launch, tmp_path):
    gm.session.close()
    before = files_under(tmp_path)
    demo = launch(demo="west")
    demo.press("Space")
    demo.menu("View", "Theme", "Light")
    assert "nothing is saved" in demo.status
    demo.session.close()
    assert files_under(tmp_path) == before


@pytest.mark.parametrize(
    ("system", "title"), [("ru_RU", "Добро пожаловать"), ("en_GB", "Welcome"), ("de_DE", "Welcome")]
)
def test_the_language_follows_the_system(launch, monkeypatch, system, title):
    monkeypatch.setattr(QLocale, "system", lambda: QLocale(system))
    monkeypatch.setattr("tracker.ui.app.system_language.display_language", lambda: system)
    assert title in launch(language=None).told


def test_the_language_from_the_menu_reaches_standard_buttons_and_outlasts_a_flag(gm, launch):
    gm.menu("View", "Язык", "Русский")
    assert "вступает в бой" in gm.log
    box = QMessageBox(QMessageBox.Icon.NoIcon, "", "", QMessageBox.StandardButton.Cancel)
    assert box.buttons()[0].text() == "Отмена"
    assert "joins the fight" in launch(language="en").log
    assert "вступает в бой" in launch(language=None).log


def test_the_theme_the_size_of_text_and_the_window_s_state_are_remembered(gm, launch):
    usual = em(1)
    gm.menu("View", "Theme", "Light")
    gm.menu("View", "Size of text", "130")
    gm.window.showFullScreen()
    gm = launch()
    assert not is_dark() and gm.window.isFullScreen()
    assert em(1) == round(usual * 1.3)


def test_a_first_window_on_a_small_screen_is_maximised(gm):
    assert gm.window.isMaximized() == (gm.window.screen().availableSize().width() <= 1366)


def test_the_theme_follows_the_system_live_but_waits_for_an_open_dialog(gm, qtbot, monkeypatch):
    gm.menu("View", "Theme", "Dark")
    gm.menu("View", "Theme", "As in the system")
    gm.press("Return")
    dialog, window, hints = gm.dialog, gm.window, QApplication.styleHints()
    monkeypatch.setattr(hints, "colorScheme", lambda: Qt.ColorScheme.Light)
    hints.colorSchemeChanged.emit(Qt.ColorScheme.Light)
    qtbot.wait(300)
    assert gm.dialog is dialog and gm.window is window
    gm.press("Esc")
    qtbot.waitUntil(lambda: gm.window is not window)
    assert not is_dark()


def test_the_players_window_stays_up_through_a_change_of_theme(gm):
    gm.press("Ctrl+P")
    gm.menu("View", "Theme", "Light")
    titles = [widget.windowTitle() for widget in QApplication.topLevelWidgets() if widget.isVisible()]
    assert sum(title.startswith("Players' window") for title in titles) == 1


def test_cards_that_fit_once_the_window_has_grown_are_all_shown(gm):
    gm.window.showNormal()
    for size in ((900, 560), (1366, 768)):
        gm.window.resize(*size)
        gm.settle()
    assert len(gm.window.grid.cards) == len(gm.fight.characters)


def test_spoiled_settings_do_not_stop_the_start(gm, launch):
    path = gm.campaign.path
    gm.session.close()
    (home() / "settings.ini").write_text("[General]\ntext=huge\ntheme=a,b\ngeometry=7\nlanguage=@Invalid()\n")
    assert launch(path).fight.characters


def test_a_new_campaign_gets_the_suffix_and_the_old_one_is_among_the_recent(gm, tmp_path):
    old = gm.fight
    gm.menu("File", "New campaign")
    gm.press("Return")
    gm.choose_file(tmp_path / "Season 1.5")
    assert (gm.campaign.path.name, gm.campaign.shelf.name) == ("Season 1.5.takt", "Season 1.5")
    assert not gm.fight.characters
    gm.menu("File", "Recent", "west")
    assert gm.fight == old


def test_a_campaign_is_renamed_but_not_to_nothing(gm, launch):
    gm.menu("File", "Rename")
    gm.press("Return")
    assert "Type a name" in gm.told
    gm.press("Esc")
    gm.menu("File", "Rename")
    gm.type("Ёжик <b>")
    gm.press("Return")
    assert "Ёжик <b>" in launch().window.windowTitle()


def test_a_copy_holds_the_history_and_play_goes_on_in_the_original(gm, tmp_path):
    log = gm.log
    gm.menu("File", "Save a copy")
    gm.choose_file(tmp_path / "copy")
    gm.press("Space")
    assert gm.campaign.path.name == "west.takt" and gm.log != log
    gm.press("Ctrl+O")
    gm.choose_file(tmp_path / "copy.takt")
    assert gm.log == log


def test_a_copy_replaces_another_campaign_only_when_told_to_and_backs_it_up(gm, tmp_path):
    other = tmp_path / "other.takt"
    replaced, before = stored_sample(other, steps=3), other.read_bytes()
    gm.menu("File", "Save a copy")
    gm.choose_file(tmp_path / "other")
    gm.press("Return")
    assert other.read_bytes() == before
    gm.menu("File", "Save a copy")
    gm.choose_file(tmp_path / "other")
    gm.click("Replace")
    assert other.read_bytes() != before
    assert [backup.fight for backup in backups(backups_folder(), other)] == [replaced]


@pytest.mark.parametrize(("kind", "reason"), [("own", "open now"), ("held", "another Takt"), ("damaged", "damaged")])
def test_a_copy_never_replaces_an_open_or_a_damaged_campaign(gm, launch, tmp_path, kind, reason):
    target = gm.campaign.path if kind == "own" else tmp_path / "other.takt"
    if kind != "own":
        stored_sample(target, steps=3)
        cut_in_half(target) if kind == "damaged" else launch(target, beside=True)
    before = target.read_bytes()
    gm.menu("File", "Save a copy")
    gm.choose_file(target)
    if kind != "own":
        gm.click("Replace")
    assert reason in gm.told
    assert target.read_bytes() == before


@pytest.mark.qt_no_exception_capture
def test_an_unexpected_error_is_shown_once_and_logged_and_the_fight_stands(gm, monkeypatch):
    before = gm.fight
    with ErrorReporter(), monkeypatch.context() as patch:
        patch.setattr(sys, "stderr", None)
        patch.setattr(gm.campaign.file, "_commit", lambda *_, **__: 1 / 0)
        gm.press("Space")
        gm.window.menus.next.trigger()
    assert str(home() / "errors.log") in gm.told
    assert (home() / "errors.log").read_text(encoding="utf-8").count("ZeroDivisionError") == 2
    gm.press("Esc")
    assert gm.dialog is None
    assert gm.fight == gm.campaign.file.fight(1) == before
    gm.press("Space")
    assert gm.fight != before
