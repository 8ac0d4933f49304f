import json
import shlex
import subprocess
import sys

import pytest

from dond import read_record, saves

SOLO = ("play", "--board", "quick", "--seed", 1)


def only_record(folder):
    [path] = folder.glob("records/*.json")
    return read_record(path)


def test_a_solo_game_plays_through_a_pipe_and_leaves_a_record(dond, data_folder):
    ran = dond(*SOLO, typed=[1, 2, 3, 4, "Deal!", "skip"])
    match = only_record(data_folder)
    assert (ran.code, match.finished) == (0, True)
    assert f"You leave with ${match.scores[1] // 100:,}." in ran.out
    assert "\x1b" not in ran.out
    assert not list(data_folder.glob("saves/*"))


def test_the_fingerprint_shown_before_the_pick_is_the_records(dond, data_folder):
    ran = dond(*SOLO, typed=[1, 2, 3, 4, "d", "s"])
    [path] = data_folder.glob("records/*.json")
    fingerprint = json.loads(path.read_text())["shuffles"][0]["fingerprint"]
    assert ran.out.index(fingerprint) < ran.out.index("Pick a case")


@pytest.mark.parametrize("mode", ["show", "cards", "duel", "kitty"])
def test_a_demo_plays_a_whole_match_and_a_seed_repeats_it(dond, data_folder, mode):
    assert [dond("play", "--demo", "--mode", mode, "--seed", 5).code for _ in range(2)] == [0, 0]
    first, second = map(read_record, data_folder.glob("records/*.json"))
    assert first.finished
    assert first == second


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ([1, "1"], "Case 1 is your own"),
        ([1, 2, 2], "Case 2 is open already."),
        ([1, 11], "they go from 1 to 10"),
        ([1, "\x1b[2Jx"], '"\\x1b[2jx" is not a number'),
        ([1, 2, 3, 4, "lots"], "Type an amount"),
        ([1, 2, 3, 4, "1 5"], "could be read two ways"),
        ([1, 2, 3, 4, "2m"], "An offer must be from $0 to $100,000."),
        ([1, 2, 3, 4, "$2k", "1.5k"], "A counter must be more than the offer of $2,000."),
        ([1, 2, 3, 4, "2k?"], "Taken, it gives Bo"),
        ([1, "?"], "the score sheet"),
    ],
)
def test_a_typo_gets_a_reason_and_the_same_question(dond, typed, reason):
    ran = dond(*SOLO, "--mode", "duel", "Ann", "Bo", typed=typed)
    *_, before, after, _ = ran.out.split("> ")
    [question] = [line for line in before.splitlines() if line.startswith(("Ann, ", "Bo, "))]
    assert reason in " ".join(after.split())
    assert question in after


@pytest.mark.parametrize(
    ("arguments", "players", "computers"),
    [
        ([], ("Banker", "You"), [0]),
        (["Ann", "--banker", "Bo"], ("Bo", "Ann"), []),
        (["--mode", "duel", "Ａda"], ("Ａda", "Basil"), [1]),
        (["--mode", "duel", "A  B", "C", "--computer", "A\xa0B"], ("A B", "C"), [0]),
        (["--mode", "kitty"], ("You", "Ada", "Basil"), [1, 2]),
        (["--mode", "cards", "A", "B", "C", "--banker", "C", "--computer", "A"], tuple("CAB"), [1]),
    ],
)
def test_flags_choose_the_seats(dond, data_folder, arguments, players, computers):
    dond("play", *arguments)
    table = saves.read(saves.latest(data_folder))
    assert (table.match.players, sorted(table.bots)) == (players, computers)


@pytest.mark.parametrize(
    ("arguments", "seating"),
    [
        ([], "You play against the Banker."),
        (["--computer", "Banker=sharp"], "You play against the Banker."),
        (["You"], "You plays against the Banker."),
        (["Ann", "--banker", "Banker"], "Ann plays against Banker."),
        (["--mode", "duel", "--computer", "Hal", "--banker", "Hal"], "You play, Hal banks."),
    ],
)
def test_only_a_player_whom_nobody_named_has_a_role_and_a_save_keeps_it(dond, arguments, seating):
    assert seating in dond("play", *arguments).out
    assert seating in dond("play", "--resume").out


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--mode", "snap"], "choose show, cards, duel or kitty"),
        (["--mode", "kitty", "--board", "uk"], "needs the amounts and rounds of the us board"),
        (["--mode", "cards", "--laps", 2], 'has no option "laps"'),
        (["Ann", "ann"], "names must differ"),
        (["Ann", "Ａnn\u200b"], "names must differ"),
        (["Ann", "--computer", "Ａnn=bold"], "names must differ"),
        (["Ann", "--banker", "\u3164"], "1 to 30 characters"),
        (["--resume"], "no unfinished match"),
        (["--resume", "--save", "."], "There is no save at"),
    ],
)
def test_a_match_that_cannot_be_played_is_refused_in_a_sentence(dond, arguments, cause):
    ran = dond("play", *arguments)
    assert ran.code == 1
    assert cause in ran.error


@pytest.mark.slow
def test_after_kill_9_the_match_goes_on_with_the_same_cases(dond, data_folder):
    command = [sys.executable, "-u", "-m", "dond", "play", "--board", "quick"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, **pipes) as game:
        game.stdin.write("1\n2\n")
        game.stdin.flush()
        lines = iter(game.stdout)
        fingerprint = next(line for line in lines if line.startswith("Fingerprint"))
        next(line for line in lines if line.startswith("Case 2 holds"))
        game.kill()
    ran = dond("play", "--resume", typed=[3, 4, "deal", "skip"])
    assert fingerprint in ran.out
    assert [each.case for each in only_record(data_folder).game.opened] == [2, 3, 4, 1]


@pytest.mark.slow
def test_help_loads_neither_numpy_nor_the_server():
    command = [sys.executable, "-X", "importtime", "-m", "dond", "--help"]
    imports = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    assert "dond.table" in imports
    assert not any(heavy in imports for heavy in ("numpy", "fastapi", "uvicorn"))


@pytest.mark.parametrize("flag", ["--save", "--data"])
def test_the_command_given_on_quitting_goes_on_with_that_match(dond, tmp_path, flag):
    said = dond(*SOLO, flag, tmp_path / "my game", typed=[1, 2, "quit"]).out
    ran = dond(*shlex.split(said.split("Go on with: dond ")[1]))
    assert (ran.code, "Open 2 more cases." in ran.out) == (0, True)


@pytest.mark.parametrize("computer", ["sharp", "Sharp", "Hal=Sharp"])
def test_a_computer_named_for_a_character_has_it(dond, data_folder, computer):
    dond("play", "--mode", "duel", "--computer", computer)
    assert saves.read(saves.latest(data_folder)).bots[1].character == "sharp"


def test_an_offer_that_is_only_for_show_gets_no_advice_on_bargaining(dond):
    ran = dond(*SOLO, "Ann", "--banker", "Bo", typed=[1, 2, 3, 4, "2k", "deal", 5, 6, "2k?"])
    after = ran.out.split("what would you have offered?", 1)[1]
    assert "Offer as little" not in after
    assert "Taken, it" not in after


def test_three_games_running_have_no_line_twice_and_a_resumed_one_has_the_same(dond):
    def lines(*arguments, typed=()):
        printed = dond("play", *arguments, typed=typed).out.splitlines()
        return [line for line in printed if line.startswith(("Banker: ", "Host: "))]

    games = [lines("--board", "quick", "--seed", 1, typed=["any"] * 4) for _ in range(3)]
    assert all(game[-1].startswith("Banker: ") for game in games)
    assert len({line for game in games for line in game}) == sum(map(len, games))
    assert lines("--resume") == games[-1][-1:]
