"""A few evenings which between them use every route, and so store every kind of entry.

They go by HTTP alone. All that is typed in them is in Russian, so any English is dond's own.
"""

import time
from base64 import b64encode
from io import BytesIO

from PIL import Image

from tests.serving import bearer, ok, plain_move
from tests.stored_rooms import StoredRoom, only

FAIR = {
    "name": "Ярмарка",
    "unit": "GBP",
    "amounts": [50, 500, 1200, 4000, 30000],
    "rounds": [2, 1],
    "labels": ["Ложка", "Кружка", None, "Корзина", "Телевизор"],
}
QUESTIONS = [
    {"text": "Семью восемь?", "choices": ["54", "56", "64"], "right": ["56"]},
    {"text": "Столица Перу?", "choices": [], "right": ["Лима"]},
    {"text": "Кит — рыба?", "choices": ["Да", "Нет"], "right": ["Нет"]},
]
QUIZ = {"format": "dond-quiz", "version": 1, "title": "Пятница", "questions": QUESTIONS}
REPORTS = "winners", "scores", "evening", "answers"


def picture(colour):
    Image.new("RGB", (8, 8), colour).save(content := BytesIO(), "PNG")
    return f"data:image/png;base64,{b64encode(content.getvalue()).decode()}"


class Room(StoredRoom):
    def __init__(self, server, code, tokens):
        super().__init__(server, code, tokens)
        self.wait = getattr(server, "wait", time.sleep)  # The service by itself has its own clock.

    def facts(self):
        """With all that release 2 added. Of a report, only the rows."""
        view, pictures = self.view, ok(self.get("pictures"))
        names = [pictures["logo"], pictures["background"]]
        names += [gift["picture"] for gift in pictures["prizes"]]
        reports = [self.get(f"{name}?format=csv", "organiser") for name in REPORTS]
        return super().facts() | {
            **only(view, "draws drawn history earlier"),
            "quiz": only(view["quiz"], "questions first count bonus fit"),
            "question": view["quiz"] and only(view["quiz"]["question"], "text choices open"),
            "donors": [gift["donor"] for gift in pictures["prizes"]],
            "pictures": [ok(self.get(f"picture?fingerprint={name}"))["picture"] for name in names],
            "reports": [each.text.splitlines()[1:] for each in reports],
        }

    def do(self, path, who="organiser", /, **body):
        return ok(self.post(path, who, **body))

    def look_at(self, *paths):
        for path in paths:
            assert self.get(path, "organiser").status_code == 200, path

    def token(self, who):
        return self.tokens.setdefault(who, f"{self.code}-{len(self.tokens):020}")

    def enter(self, path, *names):
        for name in names:
            self.do(path, None, name=name, token=self.token(name))

    def at_seq(self, path, **body):
        return self.do(path, seq=self.view["seq"], **body)

    def move(self, type, **fields):
        seat = self.view["turn"]["seat"]
        path = "moves" if seat in self.holds("organiser")["seats"] else "moves-for"
        return self.at_seq(path, move={"type": type, "seat": seat, **fields})

    def on_to(self, test):
        """People move plainly, and computers in their own time."""
        while not test(view := self.view):
            asked = view["quiz"] and view["quiz"]["question"]
            if asked and asked["open"]:
                self.do("close-vote", ballot=asked["ballot"])
            elif asked:
                self.do("leave-question", ballot=asked["ballot"])
            elif _vote(view):
                self.do("close-vote", ballot=_vote(view))
            elif view["turn"]["seat"] is None:
                self.at_seq("reveal")
            elif view["seats"][view["turn"]["seat"]]["kind"] == "computer" or _by_chance(view):
                self.do("hurry")
                self.wait(0.5)
            else:
                self.move(**plain_move(view["turn"]))
        return view

    def to_step(self, step):
        return self.on_to(lambda view: (view["turn"] and view["turn"]["step"]) == step)


def opened(server, mode, **plan):
    room = ok(server.http.post("api/rooms", json={"mode": mode, **plan}))
    return Room(server, room["code"], {"organiser": room["token"]})


def _vote(view):
    vote = view["audience"] and view["audience"]["vote"]
    return vote and vote["open"] and vote["ballot"]


def _by_chance(view):
    return view["everyone"] and not view["everyone"]["chooser"]


def at_home(server):
    """With no room."""
    board = {"board": "quick"}
    rows = [{"label": "", "amount": amount} for amount in ("1", "20", "3000")]
    asked = {
        "rules": {"mode": "kitty"},
        "sums": {"sums": [{"amount": 150_050, "unit": "USD"}]},
        "coach/board": board,
        "coach/advice": board | {"gone": [0, 1, 2, 3, 4], "offer": "20000"},
        "coach/caution": board | {"games": [[[0.2, True], [0.1, False]]]},
        "boards/preview": {"name": "Ярмарка", "unit": "GBP", "rows": rows, "rounds": ""},
        "boards/print": {"mode": "kitty"},
        "quizzes/check": QUIZ | {"questions": [QUESTIONS[0] | {"right": []}]},
    }
    files = {
        "boards/read": "Ложка\nКружка\nКорзина",
        "quizzes/read": "Семью восемь?\t56\nСтолица Перу?\tЛима\nКонец\t",
    }
    for path in "health", "catalogue", "words":
        ok(server.http.get(f"api/{path}"))
    for path, body in asked.items():
        ok(server.http.post(f"api/{path}", json=body))
    for path, text in files.items():
        ok(server.http.post(f"api/{path}", content=text.encode()))
    room = opened(server, "duel")
    ok(server.http.delete(f"api/rooms/{room.code}", headers=bearer(room.tokens["organiser"])))


def todays_game(server):
    room = opened(server, "show", history={"games": 2, "last": None})
    room.do("solo", day="2026-12-25")
    deal = room.to_step("answer")["turn"]["deal"]
    room.look_at("hint")
    room.move("deal", amount=deal)
    room.to_step(None)
    [game] = ok(room.get("own-games", "organiser"))["games"]
    ok(server.http.post("api/challenge", json={"challenge": game["challenge"]}))
    return room


def alone_with_twists_and_then_in_company(server):
    room = opened(server, "show", board=FAIR, options={"gamble": True, "last_box": "five"})
    room.do("computers", character="bold")
    room.do("own-seat")
    room.do("start")
    room.move("deal", amount=room.to_step("answer")["turn"]["deal"])
    room.at_seq("play-out")
    room.on_to(lambda view: view["turn"]["step"] in ("gamble", "last_box"))
    room.to_step("last_box")
    room.move("buy")
    ok(server.http.post("api/review", json=ok(room.get("record"))))
    room.enter("latecomers", "Анна")
    room.do("rematch", lobby=True)
    room.do("plan", mode="duel", board="quick")
    room.do("start")
    room.to_step("answer")
    room.look_at("earlier", "earlier-record", "sheet")
    return room


def a_party(server):
    room = opened(server, "kitty", options={"last_guess": "contestant"}, settings={"hints": True})
    room.do("phones")
    room.enter("seats", "Анна", "Борис", "Вера", "Глеб", "Дина")
    room.do("remove", name="Дина")
    room.do("order", names=["Анна", "Борис", "Глеб", "Вера"])
    room.look_at("invite", "rules")
    room.do("start")
    room.do("standing-guess", "Глеб", seat=2, amount=100_000)
    room.to_step("offer")
    room.look_at("bargain")
    room.do("quote", text="20000")
    room.do("ring")
    room.move("offer", amount=2_000_000)
    room.at_seq("take-back")
    room.move("offer", amount=3_000_000)
    room.do("votes", "Вера", ballot=room.view["seq"], deal=True)
    room.do("hand", name="Анна")
    secret = room.do("passes", name="Борис")["secret"]
    room.do("claims", None, secret=secret, token=room.token("Борис, снова"))
    room.do("pause", paused=True)
    return room


def a_fundraiser(server):
    room = opened(server, "show", board=FAIR, settings={"console": True, "dealer": "held"})
    room.do("settings", title="Ярмарка", colour="#aa00ff", hide_values=True)
    gifts = [{"picture": "", "donor": ""}] * 4 + [{"picture": picture("red"), "donor": "Лавка"}]
    room.do("pictures", logo=picture("blue"), background=picture("black"), prizes=gifts)
    room.do("own-seat")
    room.do("fill-hat", text="Анна")
    room.do("empty-hat")
    room.do("fill-hat", text="Синий 007-009\n9-2")
    room.do("draw", draws=0)
    room.do("close-draw", draws=1)
    room.do("draw", draws=1)
    room.do("seat-winner", draws=2, holder="Борис")
    room.to_step("offer")
    room.move("offer", amount=2000, label="Торт")
    room.to_step(None)
    room.do("draw", draws=2)
    logo = ok(room.get("pictures"))["logo"]
    room.look_at("hat", f"picture?fingerprint={logo}", "winners", "winners?format=csv", "scores")
    return room


def a_lesson(server):
    room = opened(server, "show", board=FAIR, settings={"audience": True, "nicknames": True})
    room.enter("seats", "Анна", "Борис")
    room.enter("audience", "Вера", "Глеб")
    room.do("start")
    ballot = _vote(room.on_to(_vote))
    room.do("votes", "Вера", ballot=ballot, deal=True)
    room.do("close-vote", ballot=ballot, hands={"deal": 2, "no_deal": 5})
    room.to_step(None)
    room.look_at("members", "leaderboard", "results")
    return room


def everyone_at_once(server):
    room = opened(server, "show", board=FAIR, settings={"everyone": True})
    room.enter("audience", "Анна", "Борис")
    room.do("teams", name="Красные")
    room.do("start")
    ballot = _vote(room.on_to(_vote))
    room.do("votes-for", ballot=ballot, name="Красные", answer=True)
    ballot = _vote(room.to_step("swap"))
    room.do("votes", "Анна", ballot=ballot, answer="swap")
    room.to_step("pick")
    room.do("end")
    room.look_at("evening", "sheet")
    room.do("rematch")
    room.do("votes", "Борис", ballot=_vote(room.on_to(_vote)), answer=True)
    return room


def a_quiz(server):
    room = opened(server, "show", options={"laps": 1}, settings={"everyone": True})
    room.do("quiz", quiz=QUIZ)
    room.do("quiz-plan", first=0, count=3, bonus=50_000, fit=True)
    room.do("teams", name="Красные")
    room.enter("audience", "Анна")
    room.do("start")
    for right in True, False:
        asked = room.on_to(lambda view: view["quiz"]["question"])["quiz"]["question"]
        if asked["choices"]:
            room.do("votes", "Анна", ballot=asked["ballot"], answer=asked["choices"].index("56"))
        room.do("close-vote", ballot=asked["ballot"])
        room.do("marks", ballot=asked["ballot"], name="Красные", right=right)
        room.do("leave-question", ballot=asked["ballot"])
    room.on_to(_vote)
    room.look_at("mark-sheet", "answers", "rules")
    return room


ROOMS = (
    todays_game,
    alone_with_twists_and_then_in_company,
    a_party,
    a_fundraiser,
    a_lesson,
    everyone_at_once,
    a_quiz,
)
