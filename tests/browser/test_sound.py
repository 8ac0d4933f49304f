"""What is heard, and from which window. The sound itself is rendered offline, and measured."""

from base64 import b64decode

import numpy as np
import pytest
from playwright.sync_api import expect

from tests.browser.screens import PHONE
from tests.browser.test_stage import solo

RATE = 24_000
LOAD = """(name) => import(
    new URL(`sound/${name}.js`, document.querySelector("script[type=module]").src)
)"""
RENDER = f"""async ([seconds, tension, cues]) => {{
    const context = new OfflineAudioContext(1, seconds * {RATE}, {RATE});
    const mixer = new (await ({LOAD})("mixer")).Mixer(context);
    for (let at = 0; at < seconds; at += 0.12) mixer.bed(tension, at);
    for (const cue of cues) mixer.play(...cue);
    const bytes = new Uint8Array((await context.startRendering()).getChannelData(0).buffer);
    let text = "";
    for (let at = 0; at < bytes.length; at += 8192) {{
        text += String.fromCharCode(...bytes.subarray(at, at + 8192));
    }}
    return btoa(text);
}}"""
# Counts the notes that a window plays, and gives it what an iPhone has.
LISTEN = """
    window.notes = 0;
    navigator.audioSession = { type: "auto" };
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (at) {
        [window.audio, notes] = [this.context, notes + 1];
        start.call(this, at);
    };
    0"""
AMOUNTS = {"suspense": 3_200, "ring": 2_300, "tick": 12}  # The most that each is given.


def render(page, seconds, tension=0, cues=()):
    cues = [[cue, at, AMOUNTS.get(cue, 0)] for cue, at in cues]
    return np.frombuffer(b64decode(page.evaluate(RENDER, [seconds, tension, cues])), np.float32)


def share_above(hertz, samples):
    energy = abs(np.fft.rfft(samples)) ** 2
    return energy[np.fft.rfftfreq(len(samples), 1 / RATE) > hertz].sum() / energy.sum()


@pytest.mark.long
def test_every_sound_carries_on_a_small_speaker_and_no_mix_clips(open_screen, server):
    page = open_screen(server.url).page
    names, small = page.evaluate(f"({LOAD})('cues').then((m) => [Object.keys(m.CUES), m.SMALL])")
    cues = {name: render(page, 3.6, cues=[(name, 0)]) for name in names}
    beds = {tension: render(page, 8, tension) for tension in (0.1, 0.5, 1)}
    for name, samples in (cues | beds).items():
        assert share_above(300, samples) > 1 / 3, name
    assert not any(samples[0] or samples[-1] for samples in cues.values())
    assert beds[0.1].std() < beds[0.5].std() < beds[1].std()

    # The mixer allows the bed, one large cue and every small one. Here all their peaks coincide.
    peaks = {name: abs(samples).max() for name, samples in cues.items()}
    large = [name for name in names if name not in small]
    rest = abs(beds[1]).max() + sum(peaks[name] for name in small)
    assert rest + max(peaks[name] for name in large) < 1
    # A hurry sends cues faster than one can fade into the next.
    for gap in 0, 0.005, 0.02, 0.1:
        rush = [(name, 1 + at * gap) for at, name in enumerate(names * 2)]
        assert abs(render(page, 4, 1, rush)).max() < 1, gap


def notes_in(page, act=lambda: None, ms=0):
    before = page.evaluate("notes")
    act()
    page.wait_for_timeout(ms)
    return page.evaluate("notes") - before


def opening(screen, case):
    def act():
        screen.tap(f"case {case}")
        expect(screen.prompt).to_contain_text(f"Open {7 - case} more")

    return act


def switch(screen, name):
    screen.tap("Menu")
    screen.page.get_by_label(name, exact=True).click()
    screen.tap("Close")


@pytest.mark.long
def test_music_and_effects_are_switched_apart_and_the_mute_stops_both(open_screen, server):
    screen = solo(open_screen, server)
    page = screen.page
    page.evaluate(LISTEN)
    screen.wait_for("notes > 0")  # Nothing is happening, so it is the music.
    assert page.evaluate("navigator.audioSession.type") == "playback"
    screen.tap("Mute")
    assert page.evaluate("localStorage['dond.muted']") == "true"
    assert notes_in(page, opening(screen, 2), 900) == 0
    assert page.evaluate("navigator.audioSession.type") == "auto"
    switch(screen, "Music")
    screen.tap("Turn sound on")
    assert notes_in(page, ms=300) == 0
    assert notes_in(page, opening(screen, 3)) > 3
    switch(screen, "Sound effects")
    assert notes_in(page, opening(screen, 4)) == 0

    switch(screen, "Sound effects")
    page.evaluate("audio.resume = () => {}; audio.suspend()")  # As in a phone call.
    assert notes_in(page, opening(screen, 5)) == 0


@pytest.mark.long
def test_the_music_drops_out_before_the_contestants_own_case(open_screen, server):
    room = server.room(board="quick")
    room.until("swap")
    screen = open_screen(server.url)
    screen.hold(room.code, room.organiser)
    screen.page.evaluate(LISTEN)
    switch(screen, "Sound effects")
    screen.wait_for("notes > 0")
    screen.page.evaluate("probe.stopping = true")
    room.move("keep")
    screen.wait_for("document.querySelector('.trembling') || (probe.go(), false)")
    assert notes_in(screen.page, ms=900) == 0


@pytest.mark.long
def test_a_projector_takes_the_sound_from_its_console_and_has_its_own_mute(open_screen, server):
    console = solo(open_screen, server)
    console.page.evaluate(LISTEN)
    console.tap("Mute")
    projector = console.context.new_page()
    projector.goto(f"{server.url}#/tv/{console.code}")
    projector.evaluate(LISTEN)
    projector.get_by_role("button", name="Tap for sound").click()
    console.wait_for("localStorage['dond.projector']")
    console.tap("Turn sound on")
    assert notes_in(console.page, opening(console, 2)) == 0
    assert projector.evaluate("notes") > 0
    projector.get_by_role("button", name="Mute").click()
    console.wait_for("!localStorage['dond.projector']")
    assert notes_in(console.page, opening(console, 3)) > 0

    # The first release's one mute still holds for both.
    projector.evaluate(
        "localStorage.removeItem('dond.tv.muted'); localStorage['dond.muted'] = true"
    )
    projector.reload()
    expect(projector.get_by_role("button", name="Turn sound on")).to_be_visible()


def test_a_guests_phone_plays_no_music_even_with_its_sound_on(open_screen, server):
    room = server.room(board="quick", settings={"phones": True})
    phone = open_screen(server.url, PHONE)
    phone.hold(room.code, room.tokens[1])
    phone.page.evaluate(LISTEN)
    phone.tap("Turn sound on")
    assert notes_in(phone.page, ms=400) == 0
    phone.tap("case 1")
    phone.wait_for("notes > 0")
