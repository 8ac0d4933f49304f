"""People who have read nothing, and do what the screen says."""

READY = """probe.stopped.length
    || document.querySelector('dond-stage[data-state=over]')
    || document.querySelector('dond-stage.acting[data-state=waiting]:not([data-seq="%s"])')"""


def set_up(screen, title, names=(), computers=0, **options):
    """From Home to a lobby with these players and options."""
    page = screen.page
    screen.set_up(title)
    page.get_by_text("Board and options").click()
    for label, choice in options.items():
        with screen.answer_to("plan"):
            page.get_by_label(label.replace("_", " ")).first.select_option(label=choice)
    page.get_by_label("Fast").check()
    page.get_by_text("Board and options").click()
    for name in names:
        page.get_by_label("Someone on this screen").fill(name)
        page.keyboard.press("Enter")
        screen.button(f"Remove {name}").wait_for()
    for _ in range(computers):
        with screen.answer_to("computers"):
            screen.tap("Add computer")


class Player:
    """Goes all the way in the first `long_games`, and in the others haggles and deals at once."""

    def __init__(self, screen, long_games=1, played_out=2, look=None):
        self.screen, self.page, self.long_games = screen, screen.page, long_games
        self.played_out, self.look, self.looked_at = played_out, look, set()
        self.seq, self.guesses, self.haggled = None, 0, set()
        self.page.evaluate(f"probe.stopping = {str(bool(look)).lower()}")

    def play_match(self):
        while True:
            self.screen.wait_for(READY % self.seq)
            moment = self.glance()
            if moment.startswith("over"):
                return
            if self.page.evaluate("probe.stopped.length"):
                self.page.evaluate("probe.go()")
            elif moment.startswith("waiting"):
                self.take_turn()

    def glance(self):
        moment = self.page.evaluate("probe.moment()")
        if self.look and moment not in self.looked_at:
            self.looked_at.add(moment)
            self.look(moment)
        return moment

    def press(self, control):
        self.screen.settle()
        control.click()

    def tap(self, name, exact=True):
        self.press(self.page.locator("dond-desk").get_by_role("button", name=name, exact=exact))

    def type_amount(self, text):
        for key in text:
            self.tap(key)

    def take_turn(self):
        self.seq, heading, labels = self.page.evaluate(
            """[document.querySelector("dond-stage").dataset.seq,
                document.querySelector("dond-bar h1").textContent,
                [...document.querySelectorAll("dond-desk .button")].map((b) => b.textContent)]"""
        )
        game = int(heading.split()[1]) if heading.startswith("Game") else 1
        long = game <= self.long_games
        first = {label.split()[0]: label for label in labels}
        if "Play it out" in labels:
            self.tap("Play it out" if game == self.played_out else "Skip to the end")
        elif "Pass" in labels:
            self.guess(first)
        elif "Offer" in labels and "Deal" in first:
            self.press(self.page.locator(".preset").last)
        elif "Offer" in labels:
            self.offer(game)
        elif "Deal" in labels:
            self.answer(game, long, labels)
        elif choice := first.get("Flip") or first.get("Swap") or first.get("Offer"):
            self.tap(choice)
        else:
            self.choose_case()

    def choose_case(self):
        self.press(self.page.locator(".place:enabled").first)

    def guess(self, labels):
        self.guesses += 1
        if self.guesses % 5 == 1 and "Pay" in labels:
            self.press(self.page.get_by_role("radio").first)
            self.tap(labels["Pay"])
        else:
            self.tap(labels.get("Free", "Pass"))

    def offer(self, game):
        if ("typed", game) in self.haggled:
            self.press(self.page.locator(".preset").first)
            return
        self.haggled.add(("typed", game))
        self.type_amount(["3", "000"])
        self.page.locator(".effect:not(:empty)").wait_for()
        self.tap("Offer")

    def answer(self, game, long, labels):
        if "Ask for more" in labels and game not in self.haggled:
            self.haggled.add(game)
            self.tap("Ask for more")
            self.glance()
            self.press(self.page.locator(".preset").last)
        elif long:
            self.tap("No deal")
        else:
            self.tap("Deal")
            self.glance()
            self.tap("Yes, deal")


class KeyboardPlayer(Player):
    def press(self, control):
        for _ in range(60):
            if control.evaluate("(control) => control === document.activeElement"):
                self.page.keyboard.press("Enter")
                return
            self.page.keyboard.press("Tab")
        raise AssertionError(f"Tab never reaches {control}")

    def choose_case(self):
        self.page.keyboard.press("ArrowDown")
        assert self.page.locator(".place:focus").count() == 1
        self.page.keyboard.press("Enter")

    def type_amount(self, text):
        for _ in range(10):
            if self.page.locator(".typed:focus").count():
                break
            self.page.keyboard.press("Tab")
        self.page.keyboard.type("".join(text))
