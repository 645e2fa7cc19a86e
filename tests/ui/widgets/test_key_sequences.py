"""The keys as macOS reports them: in the Russian layout, by their Russian letters alone."""

import re

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QGuiApplication, QShortcut
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tracker.campaign import Campaign
from tracker.rules.presets import PRESETS
from tracker.ui.widgets.key_sequences import key_sequences


@pytest.fixture
def _on_a_mac(monkeypatch):
    monkeypatch.setattr(QGuiApplication, "platformName", lambda: "cocoa")


def press_russian(gm, letter):
    receiver, plain = QApplication.focusWidget() or gm.window, Qt.KeyboardModifier.NoModifier
    QTest.sendKeyEvent(QTest.KeyAction.Click, receiver, Qt.Key(ord(letter.upper())), letter, plain)
    gm.settle()


def names(sequences):
    return [sequence.toString() for sequence in sequences]


def test_other_systems_bind_a_key_as_it_is_named(qapp):
    assert names(key_sequences("A", "Ctrl+H")) == ["A", "Ctrl+H"]


@pytest.mark.usefixtures("_on_a_mac")
def test_a_mac_binds_the_russian_letter_too_unless_command_is_held(qapp):
    assert names(key_sequences("A", "Shift+R", "Ctrl+Z", "F2")) == ["A", "Shift+R", "Ctrl+Z", "F2", "Ф", "Shift+К"]


@pytest.mark.usefixtures("_on_a_mac")
def test_on_a_mac_a_russian_letter_works_and_control_h_hides(open_window):
    gm = open_window()
    gm.press("Meta+H")
    assert gm.active.hidden
    name = gm.active.name
    press_russian(gm, "ч")
    assert gm.named(name).out


@pytest.mark.usefixtures("_on_a_mac")
@pytest.mark.parametrize("preset", PRESETS)
def test_on_a_mac_no_key_is_the_systems_and_every_bare_letter_has_its_russian_one(open_window, preset):
    gm = open_window(Campaign.sample(preset, "en"))
    gm.press("Return", "Esc", "F7")
    bindings = [names(action.shortcuts()) for action in gm.window.findChildren(QAction)]
    bindings += [names(shortcut.keys()) for shortcut in gm.window.findChildren(QShortcut)]
    letters = [keys for keys in bindings if keys and re.fullmatch(r"(Shift\+)?[A-Z]", keys[0])]
    assert len(letters) > 10
    assert [keys for keys in letters if keys[-1].isascii()] == []
    assert not {"Ctrl+H", "Ctrl+M"} & {key for keys in bindings for key in keys}


def test_on_windows_the_right_alt_of_the_russian_layout_steps_on_the_map(open_window, monkeypatch):
    monkeypatch.setattr(QGuiApplication, "platformName", lambda: "windows")
    gm = open_window()
    gm.press("F7", "Ctrl+Alt+Left")
    assert gm.window.controller.pending.actor == gm.fight.active
    assert names(key_sequences("Alt+1", "Ctrl+1")) == ["Alt+1", "Ctrl+1", "Ctrl+Alt+1"]
