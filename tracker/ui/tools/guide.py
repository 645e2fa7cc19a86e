"""The GM's guide, read from the shipped Markdown. It stays open beside the fight, so that it can be followed."""

import re
from collections.abc import Iterator
from pathlib import Path

from PySide6.QtCore import QSize, Qt, QTimer, QUrl
from PySide6.QtGui import QImage, QImageReader, QResizeEvent, QTextBlock, QTextCursor, QTextDocument
from PySide6.QtWidgets import QListWidget, QTextBrowser

from tracker.resources_folder import RESOURCES
from tracker.ui.controller import Controller
from tracker.ui.widgets.frame import Framed
from tracker.ui.widgets.layouts import row
from tracker.ui.widgets.theme import em, font
from tracker.wording.i18n import language, tr

FOLDER = RESOURCES / "guide"


def show_guide(controller: Controller, topic: str = "") -> None:
    """A topic, such as "map", has a page of its own."""
    name = "-".join(filter(None, (topic, language())))
    guide = controller.window.findChild(Guide, name) or Guide(controller, name)
    guide.show()
    guide.raise_()
    guide.activateWindow()


class Guide(Framed):
    def __init__(self, controller: Controller, name: str) -> None:
        super().__init__(controller.window, tr("GM's guide"))
        self.setObjectName(name)
        self.page, self.contents = Page(name), QListWidget()
        self._headings = [block for block in self.page.blocks() if block.blockFormat().headingLevel() == 2]
        self.contents.addItems([block.text() for block in self._headings])
        self.contents.setAccessibleName(tr("Contents"))
        self.contents.setWordWrap(True)
        self.contents.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.contents.setSpacing(em(0.2))
        self.contents.setFixedWidth(em(16))
        self.contents.currentRowChanged.connect(lambda row: self.page.go_to(self._headings[row]))
        self.body.addLayout(row(self.contents, self.page, spacing=0.9))
        self.complete()
        self.resize(QSize(em(84), em(50)).boundedTo(self.screen().availableSize() - QSize(20, 50)))
        self.page.setFocus()


class Page(QTextBrowser):
    """Follows links to its own headings and no others, and loads only the guide's own pictures."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self._pictures: dict[QUrl, QImage] = {}
        self._unread: dict[QUrl, Path] = {}
        self._reading = QTimer(self, singleShot=True, interval=50)
        self._reading.timeout.connect(self._read_a_picture)
        self.setAccessibleName(tr("GM's guide"))
        self.setOpenLinks(False)
        self.setFont(font(1.1))
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.document().setDocumentMargin(em(1))
        self.setMarkdown((FOLDER / f"{name}.md").read_text(encoding="utf-8"))
        self.anchorClicked.connect(self._follow)
        for block in self.blocks():
            spaced = block.blockFormat()
            spaced.setTopMargin(em(1.6 if spaced.headingLevel() else 0.3 if block.textList() else 0.8))
            QTextCursor(block).setBlockFormat(spaced)

    def blocks(self) -> Iterator[QTextBlock]:
        return map(self.document().findBlockByNumber, range(self.document().blockCount()))

    def go_to(self, block: QTextBlock) -> None:
        self.verticalScrollBar().setValue(round(self.document().documentLayout().blockBoundingRect(block).top()))

    def _follow(self, link: QUrl) -> None:
        for block in self.blocks() if link.toString().startswith("#") else ():
            anchor = re.sub(r"[^\w -]", "", block.text().lower()).replace(" ", "-")
            if block.blockFormat().headingLevel() and anchor == link.fragment():
                self.go_to(block)

    def loadResource(self, kind: int, name: QUrl | str) -> QImage:
        url = QUrl(name)
        path = (FOLDER / url.path()).resolve()
        size = QImageReader(str(path)).size() if path.is_relative_to(FOLDER.resolve()) else QSize()
        if size.isEmpty():
            return QImage()
        # Decoding them all would hold the page up, so each keeps its room until its turn comes.
        self._pictures[url] = QImage(size, QImage.Format.Format_ARGB32_Premultiplied)
        self._pictures[url].fill(0)
        self._unread[url] = path
        self._reading.start()
        return self._fitted(self._pictures[url])

    def _read_a_picture(self) -> None:
        url = next(iter(self._unread))
        self._pictures[url] = QImage(str(self._unread.pop(url)))
        self._fit_picture(url)
        self.viewport().update()
        if self._unread:
            self._reading.start()

    @property
    def is_whole(self) -> bool:
        return not self._unread

    def _fit_picture(self, url: QUrl) -> None:
        self.document().addResource(QTextDocument.ResourceType.ImageResource, url, self._fitted(self._pictures[url]))

    def _fitted(self, picture: QImage) -> QImage:
        """Qt would scale a picture coarsely, which makes the text of a screenshot unreadable."""
        if picture.isNull():
            return picture
        ratio, width = self.devicePixelRatio(), min(picture.width(), max(self.viewport().width() - em(2.2), 1))
        fitted = picture.scaledToWidth(round(width * ratio), Qt.TransformationMode.SmoothTransformation)
        fitted.setDevicePixelRatio(ratio)
        return fitted

    def resizeEvent(self, event: QResizeEvent) -> None:
        for url in self._pictures:
            self._fit_picture(url)
        super().resizeEvent(event)
