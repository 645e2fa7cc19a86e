import ctypes
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QLocale

from tracker.ui.app import system_language

RUSSIAN, ENGLISH, KAZAKH, UNKNOWN = 0x419, 0x409, 0x43F, 0x1400


@pytest.mark.parametrize(
    ("display", "preferred", "language"),
    [
        (RUSSIAN, ["en-US", "ru"], "ru"),
        (ENGLISH, ["ru", "en-US"], "en"),
        (KAZAKH, ["kk", "ru", "en-US"], "ru"),
        (UNKNOWN, ["de"], "en"),
    ],
)
def test_on_windows_the_display_language_comes_before_the_preferred_ones(monkeypatch, display, preferred, language):
    windows = SimpleNamespace(kernel32=SimpleNamespace(GetUserDefaultUILanguage=lambda: display))
    monkeypatch.setattr(system_language, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(ctypes, "windll", windows, raising=False)
    monkeypatch.setattr(QLocale, "system", lambda: SimpleNamespace(uiLanguages=lambda: preferred))
    assert system_language.system_language() == language
