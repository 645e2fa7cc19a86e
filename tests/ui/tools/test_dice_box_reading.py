import pytest

from tracker.campaign import Campaign


@pytest.mark.parametrize(
    ("dice", "faces", "line"),
    [
        ("1d10+7", "5", "Roll (in secret): 1d10+7 → 12"),
        ("/r 2d10+5 # shot", "=18", "shot (in secret): 2d10+5 → 18"),
        ("3d10>=8", "[7, 8, 3]", "Roll (in secret): 3d10, difficulty 8 → 1 success"),
        ("3 сл 7", "[7, 8, 3]", "Roll (in secret): 3d10, difficulty 7 → 2 successes"),
        ("5", "3", "Roll (in secret): 5d10, difficulty 6 → 3 successes"),
        ("2d10+1", "1-5", ""),
    ],
)
def test_the_box_reads_what_people_and_bots_write_or_rolls_nothing(open_window, dice, faces, line):
    gm = open_window(Campaign.sample("vampire", "en"))
    gm.press("D")
    gm.type(dice)
    gm.dialog.faces.setText(faces)
    gm.press("Return")
    assert gm.dialog.result_line.text() == line
