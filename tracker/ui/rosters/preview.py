"""What importing and exporting share: a roster on the screen, and the places that hold characters."""

from collections.abc import Sequence

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt, Signal
from PySide6.QtWidgets import QApplication, QTableView, QWidget

from tracker.store.rosters.roster import Fault
from tracker.ui.controller import Controller
from tracker.ui.widgets.builders import plain_tip
from tracker.ui.widgets.theme import colour, em
from tracker.wording import sentence
from tracker.wording.i18n import tr

Rows = Sequence[Sequence[str | int]]
_TOP = QModelIndex()


class _Cells(QAbstractTableModel):
    """Only a bad cell can be typed in. `mended` carries its fault and the new text."""

    mended = Signal(object, str)

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.rows: Rows = [()]
        self.faults: dict[tuple[int, int], Fault] = {}

    def rowCount(self, parent: QModelIndex | QPersistentModelIndex = _TOP) -> int:
        return 0 if parent.isValid() else len(self.rows) - 1

    def columnCount(self, parent: QModelIndex | QPersistentModelIndex = _TOP) -> int:
        return 0 if parent.isValid() else len(self.rows[0])

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        wanted = orientation == Qt.Orientation.Horizontal and role == Qt.ItemDataRole.DisplayRole
        return self.rows[0][section] if wanted else None

    def data(self, index: QModelIndex | QPersistentModelIndex, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        value = self.rows[index.row() + 1][index.column()]
        if fault := self.faults.get((index.row(), index.column())):
            roles = Qt.ItemDataRole
            marked: dict[int, object] = {
                roles.DisplayRole: f"⚠ {fault.text[:200]}",
                roles.EditRole: fault.text,
                roles.ForegroundRole: colour("harm"),
                roles.ToolTipRole: plain_tip(sentence(fault.reason)),
            }
            return marked.get(role)
        if role == Qt.ItemDataRole.DisplayRole:
            return " ".join(str(value).splitlines())
        if role == Qt.ItemDataRole.TextAlignmentRole and isinstance(value, int):
            return Qt.AlignmentFlag.AlignCenter
        return plain_tip(value[:2000]) if role == Qt.ItemDataRole.ToolTipRole and isinstance(value, str) else None

    def flags(self, index: QModelIndex | QPersistentModelIndex) -> Qt.ItemFlag:
        usual = super().flags(index)
        return usual | Qt.ItemFlag.ItemIsEditable if (index.row(), index.column()) in self.faults else usual

    def setData(self, index: QModelIndex | QPersistentModelIndex, value: object, role: int = 0) -> bool:
        self.mended.emit(self.faults[index.row(), index.column()], str(value))
        return True


class Preview(QTableView):
    def __init__(self) -> None:
        super().__init__()
        self.cells = _Cells(self)
        self.setModel(self.cells)
        self.setAccessibleName(tr("Characters"))
        self.setTabKeyNavigation(False)
        self.setWordWrap(False)
        self.setAlternatingRowColors(True)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(em(2))
        header = self.horizontalHeader()
        header.setHighlightSections(False)
        header.setResizeContentsPrecision(30)

    def show_rows(self, rows: Rows, faults: dict[tuple[int, int], Fault] | None = None) -> None:
        """The first row is the header. `faults` are by row and column, and the first is brought into view."""
        self.cells.beginResetModel()
        self.cells.rows, self.cells.faults = rows, faults or {}
        self.cells.endResetModel()
        self.horizontalHeader().setStretchLastSection(not isinstance(rows[-1][-1], int))
        self.resizeColumnsToContents()
        for column in range(self.cells.columnCount() - 1):
            self.setColumnWidth(column, min(self.columnWidth(column) + em(0.6), em(26)))
        if faults:
            self.setCurrentIndex(self.cells.index(*min(faults)))


def places() -> dict[str, str]:
    """Where characters are imported to and exported from."""
    return {"fight": tr("This fight"), "party": tr("Party"), "library": tr("Library")}


def top_window(controller: Controller) -> QWidget:
    return QApplication.activeModalWidget() or controller.window
