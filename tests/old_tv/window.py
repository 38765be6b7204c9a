"""Qt's Chromium, as a program that obeys lines of JSON. It runs in a Python of its own, which has only Qt."""

import json
import sys

try:
    from PyQt5.QtCore import QSocketNotifier, QUrl
    from PyQt5.QtWebEngineWidgets import QWebEnginePage, QWebEngineProfile, QWebEngineView
    from PyQt5.QtWidgets import QApplication
except ImportError:
    from PyQt6.QtCore import QSocketNotifier, QUrl
    from PyQt6.QtWebEngineCore import QWebEnginePage, QWebEngineProfile
    from PyQt6.QtWebEngineWidgets import QWebEngineView
    from PyQt6.QtWidgets import QApplication

errors = []


class Page(QWebEnginePage):
    def javaScriptConsoleMessage(self, level, message, line, source):  # noqa: N802
        if level == QWebEnginePage.JavaScriptConsoleMessageLevel.ErrorMessageLevel:
            errors.append(f"{message} ({source}:{line})")


def answer(value):
    print(json.dumps(value), flush=True)


def obey():
    match json.loads(sys.stdin.readline() or "null"):
        case ["goto", url]:
            answer(view.load(QUrl(url)))
        case ["evaluate", script]:
            view.page().runJavaScript(script, answer)
        case ["screenshot", path]:
            answer(view.grab().save(path))
        case ["errors"]:
            answer(errors)
        case None:
            application.quit()


application = QApplication(["old-tv"])
profile, view = QWebEngineProfile(), QWebEngineView()
view.setPage(Page(profile, view))
view.resize(1920, 1080)
view.show()
orders = QSocketNotifier(sys.stdin.fileno(), QSocketNotifier.Type.Read)
orders.activated.connect(obey)
application.exec()
