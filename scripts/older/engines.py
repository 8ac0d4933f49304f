"""Three browsers that Playwright cannot drive, each with the same few controls."""

import json
import os
import sys
import time
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.common.actions.action_builder import ActionBuilder

BIN = Path(sys.executable).parent


class Chromium:
    """Qt's web view."""

    def __init__(self):
        from PySide6.QtWebEngineWidgets import QWebEngineView
        from PySide6.QtWidgets import QApplication

        flags = "--disable-gpu --no-proxy-server --log-level=3"
        as_root = " --no-sandbox" if os.geteuid() == 0 else ""
        os.environ["QTWEBENGINE_CHROMIUM_FLAGS"] = f"{flags}{as_root}"
        os.environ["QT_QUICK_BACKEND"] = "software"
        self.app = QApplication(["dond"])
        self.view = QWebEngineView()
        self.view.show()

    def _answer(self, answers):
        deadline = time.monotonic() + 60
        while not answers:
            if time.monotonic() > deadline:
                sys.exit("Chromium does not answer.")
            self.wait(0.01)
        return answers[0]

    def wait(self, seconds):
        from PySide6.QtCore import QEventLoop, QTimer

        loop = QEventLoop()
        QTimer.singleShot(round(seconds * 1000), loop.quit)
        loop.exec()

    def open(self, url):
        loaded = []
        self.view.loadFinished.connect(lambda well: loaded.append(well))
        self.view.load(url)
        self._answer(loaded)

    def ask(self, expression):
        answers = []
        script = f"JSON.stringify(({expression}) ?? null)"
        self.view.page().runJavaScript(script, 0, lambda answer: answers.append(answer))
        return json.loads(self._answer(answers))

    def click(self, x, y):
        from PySide6.QtCore import QPoint, Qt
        from PySide6.QtTest import QTest

        QTest.mouseClick(self.view.focusProxy(), Qt.LeftButton, Qt.NoModifier, QPoint(x, y))

    def resize(self, width, height):
        self.view.resize(width, height)

    def photograph(self, path):
        self.view.grab().save(str(path))

    def close(self):
        self.view.close()


class Driven:
    """A browser that speaks WebDriver."""

    wait = staticmethod(time.sleep)

    def __init__(self, driver):
        self.driver = driver
        self.open, self.close = driver.get, driver.quit
        self.resize, self.photograph = driver.set_window_size, driver.save_screenshot

    def ask(self, expression):
        return self.driver.execute_script(f"return {expression}")

    def click(self, x, y):
        actions = ActionBuilder(self.driver, duration=0)
        actions.pointer_action.move_to_location(x, y).click()
        actions.perform()


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = str(BIN / "FirefoxApp/firefox")
    return Driven(webdriver.Firefox(options, webdriver.FirefoxService(str(BIN / "geckodriver"))))


def webkit():
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    service = webdriver.WebKitGTKService("/usr/bin/WebKitWebDriver")
    return Driven(webdriver.WebKitGTK(options=options, service=service))


ENGINES = {"chromium": Chromium, "firefox": firefox, "webkit": webkit}
