"""Everyone at once, clause by clause, as phones and screens meet it."""

import json
from pathlib import Path

import pytest

from dond.rooms import log
from dond.rooms.everyone import PATIENCE
from dond.rooms.results import totals
from dond.words.money import money
from tests.everyone import Party
from tests.service.inside import Inside
from tests.serving import ok, refusal

NAMES = "Ann", "Bo", "Cy"


def play_on(party, server, until=lambda view: view["finished"], **first_answers):
    """Those who are named give that answer as soon as they can, in each game."""
    while not until(view := party.view):
        if ballot := party.ballot:
            choices = [each["value"] for each in ballot["answers"]]
            for name, answer in first_answers.items():
                if answer in choices and (view["scene"]["game"], name) not in party.said:
                    ok(party.answer(name, answer))
            if party.ballot:
                party.close()
        elif view["everyone"]["chooser"]:
            ok(party.choose())
        else:
            server.wait(5)


def at_the_swap(view):
    return view["turn"]["step"] == "swap"


def in_game(number):
    return lambda view: view["scene"]["game"] == number


def shown(heard):
    view = next(each for each in reversed(heard) if each["cue"] == "answers")
    return {group["kind"]: group["names"] for group in view["everyone"]["shown"]["groups"]}


def test_e1_it_takes_two_and_holds_300(server):
    party = Party(server, ["Ann"], start=False)
    assert refusal(party.room.post("start", {}, party.room.organiser)) == (409, "too_few")
    for number in range(299):
        party.join(f"Player {number}")
    assert refusal(party.room.post("teams", {"name": "Reds"}, party.room.organiser))[1] == "full"
    party.room.organise("start")
    party.to_a_ballot(server.wait)
    heard = server.watch(party.room)
    party.close()
    [group] = heard[-1]["everyone"]["shown"]["groups"]
    assert (group["heading"], group["more"]) == ("300 are still in", "and 288 more")


def test_e1_players_and_teams_take_turns_and_those_who_dealt_keep_theirs(server):
    party = Party(server, ["Ann", "Bo"], ["Reds"], board="us")
    assert refusal(party.choose("Bo")) == (403, "not_your_seat")
    assert party.to_a_ballot(server.wait) == ["Ann", "Bo", "Reds"] * 2 + ["Ann"]
    party.all_answer(Ann=False, Bo=True, Reds=True)
    assert party.to_a_ballot(server.wait) == ["Bo", "Reds", "Ann", "Bo", "Reds"]


def test_e1_a_pick_that_is_taken_back_is_still_theirs(server):
    party = Party(server)
    party.room.organise("take-back", {"seq": ok(party.choose())["seq"]})
    assert party.chooser == "Ann"


def test_e1_nobody_sits_in_a_hot_seat(server):
    party = Party(server, options={"laps": 2})
    room, heard = party.room, server.watch(party.room)
    assert refusal(room.post("seats", {"name": "Di"}))[1] == "started"
    play_on(party, server, in_game(1), Ann=True, Bo="swap")
    play_on(party, server, Ann=True, Bo=True, Cy=True)
    assert ok(room.get("own-games", party.tokens["Ann"])) == {"games": []}
    heard += [ok(room.get(path, room.organiser)) for path in ("sheet", "winners", "rules")]
    room.organise("rematch", {"lobby": True})
    said = json.dumps([heard, ok(room.get("earlier"))])
    assert "Case 1 is chosen by Ann." in said
    for words in "Everyone wins", "Everyone says", "Everyone leaves", "Everyone,", " contestant":
        assert words not in said
    assert '"Everyone"' not in json.dumps(heard[-3:])


def test_e1_a_latecomer_joins_from_the_next_game(server):
    party = Party(server)
    party.to_a_ballot(server.wait)
    party.join("Di")
    assert party.me("Di")["status"] == "You play from the next game."
    assert refusal(party.answer("Di", True)) == (403, "not_playing")
    party.all_answer(Ann=False, Bo=False, Cy=False)
    assert party.ballot is None
    play_on(party, server, in_game(1))
    assert (party.me("Di")["still_in"], party.totals["Di"]) == (True, 0)


def test_e1_a_phone_that_sleeps_through_its_turn_has_a_case_chosen(server):
    party = Party(server)
    heard = server.watch(party.room, token=party.tokens["Bo"])
    assert party.view["clock"] == PATIENCE * 1000
    server.wait(PATIENCE + 1)
    assert (party.view["turn"]["step"], party.chooser) == ("open", "Bo")
    assert heard[-1]["frames"][0]["words"][0].endswith(" is chosen at random.")


def test_e2_the_vote_closes_by_itself_and_the_answers_are_shown_together(server):
    party = Party(server, ["Ann", "Bo"], ["Reds"])
    party.to_a_ballot(server.wait)
    heard, offer = server.watch(party.room), party.view["scene"]["offers"][-1]["name"]
    party.all_answer(Ann=False, Reds=True)
    party.all_answer(Ann=True)
    assert party.ballot["text"] == "2 of 3 have chosen"
    party.all_answer(Bo=False)
    assert shown(heard) == {"deal": ["Ann", "Reds"], "no_deal": ["Bo"]}
    assert heard[-1]["everyone"]["shown"]["groups"][0]["heading"] == f"2 are out with {offer}"


@pytest.mark.parametrize("answers", [(True, False), ("keep", "swap")])
def test_e2_e3_nothing_on_the_wire_differs_by_an_answer_until_it_is_shown(answers):
    def all_that_is_sent(answer):
        party = Party(server := Inside(), ["Ann", "Bo"], ["Reds"])
        room = party.room
        play_on(party, server, at_the_swap if "swap" in answers else lambda _: party.ballot)
        sent = server.watch(room)
        sent += [party.answer(name, answer).text for name in ("Ann", "Reds")]
        server.wait(1)
        paths = "", "me", "sheet", "leaderboard", "record", "results", "scores", "winners"
        for token in room.organiser, party.tokens["Bo"]:
            sent += [room.get(path, token).text for path in paths]
        before = json.dumps(sent)
        party.close()
        server.stop()
        return before, shown(sent[-1:])

    (one, shown_one), (other, shown_other) = map(all_that_is_sent, answers)
    assert one == other
    assert shown_one != shown_other


def test_e2_a_first_deal_is_final_and_the_game_goes_on_while_anyone_is_in(server):
    party = Party(server)
    party.to_a_ballot(server.wait)
    party.all_answer(Ann=True, Bo=True, Cy=False)
    party.to_a_ballot(server.wait)
    assert refusal(party.answer("Ann", True)) == (409, "dealt")
    assert party.view["scene"]["deal"] is None
    party.all_answer(Cy=True)
    party.room.organise("play-out", {"seq": party.view["seq"]})
    server.wait(120)
    assert party.view["scene"]["game"] == 1
    assert party.totals == {name: party.said[0, name] for name in NAMES}


def test_e2_an_answer_survives_a_restart(server):
    party = Party(server)
    party.to_a_ballot(server.wait)
    party.all_answer(Ann=True, Bo=False)
    server.restart()
    heard = server.watch(party.room)
    party.all_answer(Cy=False)
    assert shown(heard) == {"deal": ["Ann"], "no_deal": ["Bo", "Cy"]}


@pytest.mark.parametrize("answer", ["swap", 1, "deal"])
def test_e2_only_deal_and_no_deal_answer_an_offer(server, answer):
    party = Party(server)
    party.to_a_ballot(server.wait)
    assert refusal(party.answer("Ann", answer)) == (422, "malformed")


def test_e2_the_organiser_answers_for_teams_and_for_no_phone(server):
    party = Party(server, ["Ann"], ["Reds"], start=False)
    room = party.room
    ok(room.post("audience", {"name": "Boss", "token": room.organiser}))
    party.tokens["Boss"] = room.organiser
    room.organise("start")
    party.to_a_ballot(server.wait)
    for_ann = {"ballot": party.ballot["ballot"], "name": "Ann", "answer": True}
    assert refusal(room.post("votes-for", for_ann, room.organiser))[1] == "not_playing"
    heard = server.watch(room, token=room.organiser)
    server.wait(5 * PATIENCE)  # Nobody is hurried through the teams.
    party.all_answer(Reds=False, Boss=True)
    server.wait(PATIENCE + 1)
    assert shown(heard) == {"deal": ["Boss"], "no_deal": ["Ann", "Reds"]}


def test_e3_each_wins_the_case_that_they_chose_and_silence_keeps(server):
    party = Party(server, options={"laps": 1})
    play_on(party, server, Ann="keep", Bo="swap")
    match = party.room.match
    held, other = (match.board.amounts[each.prize] for each in match.game.opened[-2:])
    assert party.totals == {"Ann": held, "Bo": other, "Cy": held}


def test_e3_time_runs_out_on_a_sleeping_phone_but_not_on_an_empty_room(server):
    party = Party(server)
    party.to_a_ballot(server.wait)
    party.all_answer(Ann=True)
    tv = server.watch(party.room)
    server.wait(10 * PATIENCE)
    assert (party.ballot["open"], party.view["clock"]) == (True, None)
    server.watch(party.room, token=party.tokens["Ann"])
    server.wait(1)
    assert tv[-1]["clock"] > 0
    server.wait(PATIENCE)
    assert shown(tv) == {"deal": ["Ann"], "no_deal": ["Bo", "Cy"]}


def test_e4_a_match_is_three_games_and_the_highest_total_wins(server):
    party = Party(server)
    play_on(party, server, Ann=True, Bo="swap")
    sums, podium = party.own_sums(NAMES), party.view["podium"]
    assert (party.room.match.games_finished, party.totals) == (3, sums)
    ranked = sorted(NAMES, key=sums.get, reverse=True)
    assert [each["name"] for each in podium["places"]] == ranked
    assert podium["title"].startswith(f"First place: {ranked[0]}, with ")
    assert ok(party.room.get("evening", party.room.organiser))["rows"][0][1] == ranked[0]
    party.room.organise("rematch", {})
    assert {each["total"] for each in party.view["everyone"]["players"]} == {"$0"}


def test_e4_a_score_goes_with_the_name_to_another_phone(server):
    party = Party(server, options={"laps": 2})
    play_on(party, server, in_game(1), Ann=True)
    party.room.organise("remove", {"name": "Ann"})
    party.join("Ann")
    play_on(party, server, Ann=True)
    sums = party.own_sums(NAMES)
    assert party.totals == sums
    assert sorted(each["name"] for each in party.view["podium"]["places"]) == [*NAMES]
    assert party.me("Ann")["total"] == money(sums["Ann"], "USD")


@pytest.mark.parametrize("games_away", [0, 1])
def test_e4_whoever_comes_back_keeps_the_deal_that_they_had_taken(server, games_away):
    party = Party(server)
    party.to_a_ballot(server.wait)
    party.all_answer(Ann=True, Bo=False, Cy=False)
    before = party.me("Ann")
    party.room.organise("remove", {"name": "Ann"})
    play_on(party, server, in_game(games_away))
    party.join("Ann")
    server.restart()
    assert party.me("Ann")["total"] == before["total"] != "$0"
    assert party.me("Ann")["still_in"] == bool(games_away)
    play_on(party, server)
    assert party.totals == party.own_sums(NAMES)


def test_e4_a_phone_that_comes_back_under_another_name_brings_no_deal(server):
    party = Party(server)
    party.to_a_ballot(server.wait)
    party.all_answer(Ann=True, Bo=False, Cy=False)
    party.room.organise("remove", {"name": "Ann"})
    party.tokens["Di"] = party.tokens.pop("Ann")
    ok(party.room.post("audience", {"name": "Di", "token": party.tokens["Di"]}))
    party.room.organise("teams", {"name": "Ann"})
    party.room.organise("teams", {"name": "Ed"})
    dealt = {each["name"]: each["dealt"] for each in party.view["everyone"]["players"]}
    assert dealt == {"Ann": True, "Bo": False, "Cy": False}
    play_on(party, server, in_game(1))
    assert (party.me("Di")["total"], party.view["audience"]["people"]) == ("$0", 5)


def test_the_deals_of_a_game_that_is_cut_short_are_in_every_spreadsheet(server):
    party = Party(server, phones=("Ann", "Bo"))
    party.to_a_ballot(server.wait)
    ok(party.answer("Ann", True))

    def winners():
        answer = party.room.get("results", party.room.organiser).raise_for_status()
        return [row.split(",")[1] for row in answer.text.splitlines()[1:]]

    assert winners() == []  # The answer is still a secret.
    ok(party.answer("Bo", True))
    server.wait(10)
    assert party.room.organise("end")["podium"]["note"] == "Ended after 0 of 3 games."
    assert winners() == ["Ann", "Bo"]


def test_a_match_that_is_cut_short_says_who_loses_by_it_and_keeps_whoever_then_leaves(server):
    party = Party(server, phones=("Ann", "Bo"))
    party.to_a_ballot(server.wait)
    party.all_answer(Ann=True, Bo=False)
    podium = party.room.organise("end")["podium"]
    assert podium["note"].endswith(
        "Whoever had not dealt has no winnings from the unfinished game."
    )
    assert party.room.organise("remove", {"name": "Ann"})["podium"]["places"] == podium["places"]
    assert refusal(party.room.post("rematch", {}, party.room.organiser)) == (409, "too_few")


@pytest.mark.parametrize("hidden", [False, True])
def test_a_thing_that_is_won_is_called_by_its_label(server, hidden):
    board = {"name": "Fair", "unit": "GBP", "amounts": [100, 500, 900], "rounds": [1]}
    board["labels"] = ["Pen", "Mug", "Hamper"]
    party = Party(server, board=board, options={"laps": 1}, settings={"hide_values": hidden})
    play_on(party, server, Ann="swap")
    podium, rows = party.view["podium"], ok(party.room.get("sheet"))["players"]["rows"]
    assert podium["places"][0]["text"] in podium["title"]
    assert {cell for row in rows for cell in row[2:]} < set(board["labels"])
    assert party.totals == party.own_sums(NAMES)


def test_someone_who_played_alone_is_given_a_name(server):
    room = server.room("show", names=(), start=False)
    room.organise("computers")
    room.organise("own-seat")
    players = room.organise("settings", {"everyone": True})["everyone"]["players"]
    assert [each["name"] for each in players] == ["Player"]


def test_it_has_no_twists_and_no_hints(server):
    party = Party(server, start=False, settings={"hints": True})
    plan = {"mode": "show", "options": {"gamble": True}}
    assert refusal(party.room.post("plan", plan, party.room.organiser)) == (422, "malformed")
    assert party.room.organise("start")["hints"] is False


def test_the_same_people_go_from_another_game_to_this_and_back(server):
    room = server.room("show", start=False)
    ok(room.post("seats", {"name": "Reds", "token": room.organiser}))
    players = room.organise("settings", {"everyone": True})["everyone"]["players"]
    assert [each["team"] for each in players] == [False, False, True]
    seats = room.organise("settings", {"everyone": False})["seats"]
    assert [each["kind"] for each in seats] == ["computer", "phone", "phone", "shared"]
    assert ok(room.get("me", room.tokens[1]))["seats"][0]["seat"] == 2


def test_a_stored_match_opens():
    sample = json.loads(
        (Path(__file__).parents[1] / "data/release-2/log-everyone.json").read_bytes()
    )
    scores = totals(log.fold("KXRT", sample["lines"]), 0)
    assert {member.name: total for member, total in scores.items()} == sample["totals"]
