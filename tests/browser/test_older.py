"""The oldest browsers that the page is for, and those below them."""

import subprocess

import pytest
from playwright.sync_api import expect

from tests.browser.screens import ROOT

pytestmark = pytest.mark.long

TOO_NEW = {
    "nesting.css": ("a { & b { color: red } }", "nesting"),
    "bare.css": ("a { b { color: red } }", "nesting"),
    "media.css": ("a { @media print { color: red } }", "nesting"),
    "has.css": ("a:has(b) { color: red }", ":has"),
    "mix.css": ("a { --pink: color-mix(in srgb, red, white) }", "color-mix()"),
    "dvh.css": ("a { height: 100dvh }", "dvh"),
    "container.css": ("@container (width: 1px) { a { color: red } }", "@container"),
    "units.css": ("a { width: 5cqw }", "cqw"),
    "range.css": ("@media (width < 9rem) { a { color: red } }", "a range"),
    "scale.css": ("a { scale: 2 }", "scale"),
    "mask.css": ("a { mask: none }", "mask"),
    "timeout.js": ("AbortSignal.timeout(1);", "AbortSignal.timeout"),
    "last.js": ("[1].findLast(Boolean);", "Array.findLast"),
    "clone.js": ("structuredClone(1);", "structuredClone"),
    "label.js": ("document.body.ariaLabel = 'a';", "Element.ariaLabel"),
    "inert.js": ("document.body.inert = true;", "HTMLElement.inert"),
    "behind.js": ("export const after = /(?<=a)b/;", "the syntax of"),
}
OLD_ENOUGH = {
    "plain.css": "a:is(b, i) { inset: 0; -webkit-mask: none; mask: none }",
    "guarded.css": "@supports (height: 1dvh) { a { height: 1dvh } }",
    "plain.js": "export const last = [1].at(-1) ?? (await (await fetch('a')).json());",
}


@pytest.mark.needs("npm")
def test_the_linter_refuses_just_what_is_too_new(tmp_path):
    sources = {name: source for name, (source, _) in TOO_NEW.items()} | OLD_ENOUGH
    for name, source in sources.items():
        (tmp_path / name).write_text(source)
    command = ["node", "scripts/floor.mjs", *tmp_path.iterdir()]
    linted = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
    assert linted.returncode == 1
    missed = [name for name, (_, why) in TOO_NEW.items() if f"{name}:1: {why}" not in linted.stdout]
    assert not missed, linted.stderr
    assert not [name for name in OLD_ENOUGH if name in linted.stdout]


@pytest.mark.parametrize("lacked", ["Object.hasOwn", "window.HTMLDialogElement"])
def test_a_browser_below_the_floor_is_told_what_to_use(open_screen, server, lacked):
    screen = open_screen(server.url)
    expect(screen.button("Play now")).to_be_visible()
    screen.page.add_init_script(f"delete {lacked}")
    screen.page.reload()
    expect(screen.page.get_by_role("alert")).to_contain_text("too old")
    expect(screen.page.get_by_role("alert")).to_contain_text("Firefox")
    expect(screen.page.locator("main")).to_have_count(0)
