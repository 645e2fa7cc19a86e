"""Asking for a file to open or to write."""

import re
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import ClassVar

from PySide6.QtCore import QStandardPaths
from PySide6.QtWidgets import QFileDialog, QWidget

from tracker.ui.widgets.builders import open_dialog
from tracker.ui.widgets.messages import explaining

_NOT_IN_A_NAME = re.compile(r'[\\/:*?"<>|]')


class FileChooser(QFileDialog):
    """Gives the file to `use`, and explains a TaktError from it. It starts at `folder`, or where the last one ended."""

    _last_folder: ClassVar[Path | None] = None

    def __init__(
        self, parent: QWidget | None, title: str, kinds: str, use: Callable[[Path], object], folder: Path | None = None
    ) -> None:
        documents = Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation))
        start = next(one for one in (folder, self._last_folder, documents, Path.home(), Path()) if one and one.is_dir())
        super().__init__(parent, title, str(start), kinds)
        self.folder, self._use = start, use
        # Not `fileSelected`: that comes while the chooser is still the top window, and so the parent of any message.
        self.accepted.connect(self._hand_over)

    def to_open(self) -> None:
        self.setFileMode(QFileDialog.FileMode.ExistingFile)
        open_dialog(self)

    def to_save(self, name: str, suffix: str) -> None:
        self.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        self.setDefaultSuffix(suffix)
        self.selectFile(f"{_NOT_IN_A_NAME.sub(' ', name)[:80].strip()}.{suffix.lstrip('.')}")
        open_dialog(self)

    def _hand_over(self) -> None:
        path = Path(self.selectedFiles()[0])
        FileChooser._last_folder = path.parent
        explaining(self.parentWidget(), partial(self._use, path))
