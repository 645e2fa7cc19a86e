from PySide6.QtGui import QGuiApplication


def empty_the_clipboard():
    """The offscreen platform frees what was copied only after Python has ended, and PySide then crashes."""
    if QGuiApplication.instance():
        QGuiApplication.clipboard().clear()
