"""Reading a history in which a correction may have replaced some steps."""

from tracker.store.campaign.file import CampaignFile
from tracker.store.campaign.steps import Entry


def standing_steps(
    file: CampaignFile, history: int, last_steps: int | None, before: int = 0
) -> list[tuple[int, Entry]]:
    """The last ones of all, or of those `before` a step that stands."""
    found: list[tuple[int, Entry]] = []
    last = before - 1 if before else file.cursor(history)
    while last and (wanted := last if last_steps is None else last_steps - len(found)) > 0:
        for entry in reversed(file.entries(history, last - wanted + 1, last)):
            if entry.rewinds_to:
                last = entry.rewinds_to - 1
                break
            if not entry.spans:
                found.append((last, entry))
            last -= 1
    return found[::-1]
