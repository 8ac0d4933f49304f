import pytest

from tests.browser.screens import Screen, chromium


@pytest.fixture(scope="module")
def browser():
    """Playwright keeps an event loop running in this thread, which other modules must not meet."""
    with chromium() as launched:
        yield launched


@pytest.fixture
def open_screen(browser):
    """Opens a device. The test fails on its console errors, foreign requests and layout faults."""
    screens = []

    def open(url, *size, **options):
        screens.append(Screen(browser, url, *size, **options))
        return screens[-1]

    yield open
    problems = [problem for screen in screens for problem in screen.close()]
    assert not problems, "\n".join(problems)
