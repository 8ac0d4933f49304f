"""Chromium, for a test of hosting."""

from tests.browser.screens import Screen, chromium


def on_screens(scenario):
    """Runs scenario(open_screen), and fails on a console error or a request to another origin."""
    with chromium() as browser:
        screens = []

        def open_screen(url, *size):
            screens.append(Screen(browser, url, *size, reduced_motion="reduce"))
            return screens[-1]

        scenario(open_screen)
        assert [problem for screen in screens for problem in screen.close()] == []
