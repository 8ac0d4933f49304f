"""A language other than English: sentences from its catalogue, and all else from CLDR."""

from decimal import Decimal
from gettext import c2py

from babel import Locale
from babel.lists import format_list
from babel.messages import Catalog
from babel.numbers import format_currency, format_decimal, format_percent

from dond.rules.message import Listed, Message, Percent, plural
from dond.rules.money import Money, whole
from dond.sheets.currencies import POINTS, symbol
from dond.sheets.habit import Habit
from dond.words.language import Language


class Translation(Language):
    def __init__(self, code: str, catalogue: Catalog) -> None:
        super().__init__()
        self.code, self._locale = code, Locale.parse(code)
        self._form_for = c2py(catalogue.plural_expr)
        self._forms = {
            (each.context, as_forms(each.id)[0]): as_forms(each.string)
            for each in catalogue
            if not each.fuzzy
        }
        one, many = (self._points("", whole(count)).strip() for count in (1, 2))
        self.habit = Habit(self._locale, one, many)

    def _sentence(self, message: Message, values: dict[str, str]) -> str:
        form = 0 if message.plural is None else self._form_for(message.count)
        try:
            text = self._forms[message.context, message.text][form] or message.english
            return text.format_map(values)
        except (LookupError, ValueError, AttributeError, TypeError):  # Missing, or broken.
            return super()._sentence(message, values)

    def _money(self, unit: str, amount: Money) -> str:
        units, decimals = Decimal(amount).scaleb(-2), ".00" if amount % 100 else ""
        if symbol(unit) is None:
            number = format_decimal(units, f"#,##0{decimals}", self._locale)
            return self._points(number, amount) if unit == POINTS else f"{number} {unit}"
        pattern = self._locale.currency_formats["standard"].pattern.replace(".00", decimals)
        return format_currency(units, unit, pattern, self._locale, currency_digits=False)

    def _points(self, number: str, amount: Money) -> str:
        count = 2 if amount % whole(1) else abs(amount) // whole(1)
        # Translators: The unit of a quiz, and of prizes that have no other. Keep the number first.
        return self.say(plural("{number} point", "{number} points", count, number=number))

    def _list(self, listed: Listed, texts: list[str]) -> str:
        return format_list(texts, "or" if listed.joiner == "or" else "standard", self._locale)

    def _percent(self, percent: Percent) -> str:
        share = round(percent.share, 2 + percent.decimals)
        return format_percent(share, locale=self._locale, decimal_quantization=False)

    def _number(self, number: float) -> str:
        return format_decimal(number, locale=self._locale)


def as_forms(text: str | tuple[str, ...] | list[str] | None) -> tuple[str, ...]:
    return tuple(text) if isinstance(text, tuple | list) else (text or "",)
