"""Text is at least 12 px, at a contrast of 4.5 as WCAG 2 defines it."""

import pytest
from PySide6.QtWidgets import QWidget

from tracker.resources_folder import RESOURCES, read_toml
from tracker.ui.widgets.theme import apply_theme

TINTS = "accent", "good", "harm", "calm"
PAIRS = [
    *(
        (ink, ground)
        for ink in ("text", "muted", "faint", "stress", *TINTS)
        for ground in ("window", "panel", "raised")
    ),
    *((ink, f"{tint}_back") for tint in TINTS for ink in (tint, "text", "muted")),
    *(("on_accent", ground) for ground in ("accent", "harm", "calm", "muted")),
]


def luminance(name):
    parts = [int(name[start : start + 2], 16) / 255 for start in (1, 3, 5)]
    red, green, blue = (part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4 for part in parts)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


@pytest.mark.parametrize("scheme", ["dark", "light"])
def test_every_ink_reads_on_its_grounds(scheme):
    colours = read_toml(RESOURCES / "theme" / "colours.toml")[scheme]

    def contrast(*pair):
        darker, lighter = sorted(luminance(colours[role]) for role in pair)
        return (lighter + 0.05) / (darker + 0.05)

    assert [pair for pair in PAIRS if contrast(*pair) < 4.5] == []


def test_the_smallest_size_of_text_is_twelve_pixels(qapp, open_window):
    apply_theme(qapp, "dark", 90)
    gm = open_window()
    gm.press("M")
    assert min(one.font().pixelSize() for one in gm.window.findChildren(QWidget) if one.isVisible()) == 12
