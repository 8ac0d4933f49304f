"""dond quiz"""

import json
import sys
from pathlib import Path
from typing import Annotated

import typer

from dond.cli.board import ENCODING_HINT, EncodingOption, SheetOption, hint_of_encoding
from dond.cli.speaking import for_a_report, say
from dond.files import read_bytes
from dond.quizzes import Quiz, quiz_to_json
from dond.rules.message import plural
from dond.sheets import LARGEST_WORKBOOK


def quiz(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="Text, CSV or a workbook.")],
    as_json: Annotated[bool, typer.Option("--json", help="As the editor exports it.")] = False,
    sheet: SheetOption = None,
    encoding: EncodingOption = None,
) -> None:
    """Show a list of questions as it is read, and what was left out."""
    # Imported here, so that the other commands start sooner.
    from dond.quizzes.reading import Corrections, read_questions

    content = read_bytes(file, LARGEST_WORKBOOK)
    with hint_of_encoding(content, encoding, for_a_report()):
        reading = read_questions(content, file.stem, Corrections(sheet, encoding))
        read = reading.quiz()
    hints = [ENCODING_HINT] if reading.encoding else []
    if as_json:
        print(json.dumps(quiz_to_json(read)))
    else:
        _show(read)
    for note in (*reading.notes, *hints):
        print(say(note), file=sys.stderr if as_json else sys.stdout)


def _show(quiz: Quiz) -> None:
    count = len(quiz.questions)
    heading = plural("{name}: {count} question", "{name}: {count} questions", count)
    print(say(heading.given(name=quiz.title)))
    for number, question in enumerate(quiz.questions, 1):
        print(f"{number:>3}. {question.text}")
        for answer in question.choices or question.right:
            print(f"     {'*' if answer in question.right else ' '} {answer}")
