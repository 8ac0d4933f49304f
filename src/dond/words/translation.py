"""A language other than English: sentences from its catalogue, and all else from CLDR."""

from decimal import Decimal
from gettext import c2py

from babel import Locale
from babel.lists import format_list
from babel.messages import Catalog
from babel.numbers import format_currency, format_decimal, format_percent

from dond.rules.message import Listed, Message, Percent
from dond.rules.money import Money
from dond.sheets.currencies import symbol
from dond.sheets.habit import Habit
from dond.words.language import Language


class Translation(Language):
    def __init__(self, code: str, catalogue: Catalog) -> None:
        super().__init__()
        self.code, self._locale = code, Locale.parse(code)
        self.habit = Habit(self._locale)
        self._form_for = c2py(catalogue.plural_expr)
        self._forms = {
            (each.context, as_forms(each.id)[0]): as_forms(each.string)
            for each in catalogue
            if not each.fuzzy
        }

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
            return f"{format_decimal(units, f'#,##0{decimals}', self._locale)} {unit}"
        pattern = self._locale.currency_formats["standard"].pattern.replace(".00", decimals)
        return format_currency(units, unit, pattern, self._locale, currency_digits=False)

    def _list(self, listed: Listed, texts: list[str]) -> str:
        return format_list(texts, "or" if listed.joiner == "or" else "standard", self._locale)

    def _percent(self, percent: Percent) -> str:
        share = round(percent.share, 2 + percent.decimals)
        return format_percent(share, locale=self._locale, decimal_quantization=False)

    def _number(self, number: float) -> str:
        return format_decimal(number, locale=self._locale)


def as_forms(text: str | tuple[str, ...] | list[str] | None) -> tuple[str, ...]:
    return tuple(text) if isinstance(text, tuple | list) else (text or "",)
