"""Question lists of the kinds that teachers have, each with what it means. Model-written."""
# ruff: noqa: E501


def q(text, choices, *right):
    return {"text": text, "choices": choices.split("|") if choices else [], "right": list(right)}


KAHOOT = [
    ["", "Quiz template"],
    ["", "Add questions, at least two answer alternatives, time limit and choose correct answers (at least one). Have fun creating your awesome quiz!"],
    ["", "Remember: questions have a limit of 120 characters and answers can have 75 characters max. If several answers are correct, separate them with a comma."],
    ["", "See an example question below (don't forget to overwrite this with your first question!)"],
    [],
    ["", "Question - max 120 characters", *(f"Answer {n} - max 75 characters" for n in (1, 2, 3, 4)), "Time limit (sec) – 5, 10, 20, 30, 60, 90, 120, or 240 secs", "Correct answer(s) - choose at least one"],
    [1, "What is half of 6?", 2, 4, 3, 1, 20, 3],
    [2, "Which are prime?", 2, 9, 11, 15, 30, "1, 3"],
    [3, "Bond's number", "007", "700", "", "", 20, 1],
    *([n, "", "", "", "", "", 20] for n in range(4, 101)),
]  # fmt: skip
KAHOOT_MEANS = [
    q("What is half of 6?", "2|4|3|1", "3"),
    q("Which are prime?", "2|9|11|15", "2", "11"),
    q("Bond's number", "007|700", "007"),
]

LISTS = {
    "kahoot pasted": ("\n".join("\t".join(map(str, row)) for row in KAHOOT), KAHOOT_MEANS),
    "quizizz with guidance": (
        '''Question Text,Question Type,Option 1,Option 2,Option 3,Option 4,Option 5,Correct Answer,Time in seconds,Image Link,Answer explanation
"Text of the question

(required)","Question Type

(default is Multiple Choice)","Text for option 1

(required in all cases except open-ended & draw questions)","Text for option 2","Text for option 3

(optional)",,,"The correct option choice (between 1-5).","Time in seconds

(optional, default value is 30 seconds)","Link of the image

(optional)",
Which is the largest planet?,Multiple Choice,Earth,Mars,Jupiter,,,3,20,https://example.org/a.png,"It is huge, really"
Water boils at ___ degrees.,Fill-in-the-Blank,100,one hundred,,,,,30,,
Pick the gases,Checkbox,Neon,Iron,Argon,,,"1,3",45,,
''',
        [
            q("Which is the largest planet?", "Earth|Mars|Jupiter", "Jupiter"),
            q("Water boils at ___ degrees.", "", "100", "one hundred"),
            q("Pick the gases", "Neon|Iron|Argon", "Neon", "Argon"),
        ],
    ),
    "blooket with semicolons": (
        '''"Blooket
Import Template";;;;;;;
Question #;Question Text;Answer 1;Answer 2;"Answer 3
(Optional)";"Answer 4
(Optional)";"Time Limit (sec)
(Max: 300 seconds)";"Correct Answer(s)
(Only include Answer #)"
1;Was ist 5 : 2?;2,5;2,2;3,5;;20;1
2;Welche sind gerade?;3;4;5;8;20;2,4
3;;;;;;;
4;;;;;;;
''',
        [q("Was ist 5 : 2?", "2,5|2,2|3,5", "2,5"), q("Welche sind gerade?", "3|4|5|8", "4", "8")],
    ),
    "gimkit with small numbers": (
        """Gimkit Spreadsheet Import Template,,,,
Question,Correct Answer,Incorrect Answer 1,Incorrect Answer 2 (Optional),Incorrect Answer 3 (Optional)
What is 1 + 1?,2,1,3,4
Which vitamin is in oranges?,C,A,B,D
Name the longest river.,Nile,,,
""",
        [
            q("What is 1 + 1?", "2|1|3|4", "2"),
            q("Which vitamin is in oranges?", "C|A|B|D", "C"),
            q("Name the longest river.", "", "Nile"),
        ],
    ),
    "own sheet, answers by text": (
        """Year 8 history,,,,,,
No.,Topic,Question,Option A,Option B,Option C,Answer
1,Normans,When was Hastings?,1066,1166,1266,1066
2,Tudors,Who had six wives?,Henry VII,Henry VIII,Edward VI,henry viii
3,Tudors,Which were queens?,Mary,Wolsey,Elizabeth,A and C
""",
        [
            q("When was Hastings?", "1066|1166|1266", "1066"),
            q("Who had six wives?", "Henry VII|Henry VIII|Edward VI", "Henry VIII"),
            q("Which were queens?", "Mary|Wolsey|Elizabeth", "Mary", "Elizabeth"),
        ],
    ),
    "no headings": (
        "Capital of Spain?\tMadrid\tSeville\tBilbao\tA\nCapital of Italy?\tMilan\tRome\tTurin\tB\n",
        [
            q("Capital of Spain?", "Madrid|Seville|Bilbao", "Madrid"),
            q("Capital of Italy?", "Milan|Rome|Turin", "Rome"),
        ],
    ),
    "aiken with no gaps": (
        """Which is larger, 2,5 or 2,05?
A. 2,5
B. 2,05
ANSWER: A
Which article goes before "apple"?
A. an
B. a
C. the
ANSWER: A
The heart has four chambers.
A) True
B) False
ANSWER: A
""",
        [
            q("Which is larger, 2,5 or 2,05?", "2,5|2,05", "2,5"),
            q('Which article goes before "apple"?', "an|a|the", "an"),
            q("The heart has four chambers.", "True|False", "True"),
        ],
    ),
    "starred": (
        """Cells quiz
Name: ____________  Date: ______

1) What controls the cell?
   a) Wall
  *b) Nucleus
   c) Vacuole

2) Which do only plants have?
   a. Chloroplasts *
   b. Membrane
   c. Cell wall *
""",
        [
            q("What controls the cell?", "Wall|Nucleus|Vacuole", "Nucleus"),
            q("Which do only plants have?", "Chloroplasts|Membrane|Cell wall", "Chloroplasts", "Cell wall"),
        ],
    ),
    "key at the end": (
        """Fractions review
Answer all the questions. Show your working.

1. What is 1/2 + 1/4? __________
2. Which is the largest?
A. 1/3
B. 1/2
C. 1/5
3. Write 0.2 as a fraction.

Answer Key
1. 3/4
2. B
3. 1/5
""",
        [
            q("What is 1/2 + 1/4?", "", "3/4"),
            q("Which is the largest?", "1/3|1/2|1/5", "1/2"),
            q("Write 0.2 as a fraction.", "", "1/5"),
        ],
    ),
    "choices and key on one line": (
        """1. Which is a noun?
(a) run   (b) table   (c) quickly
2. Which is a verb? a) sing b) blue c) under

Answers: 1-b, 2-a
""",
        [q("Which is a noun?", "run|table|quickly", "table"), q("Which is a verb?", "sing|blue|under", "sing")],
    ),
    "from a chat": (
        """Here are 2 review questions for your class:

**1. What gas do we breathe out?**
A) Oxygen
B) Carbon dioxide
**Answer: B) Carbon dioxide**
Explanation: Respiration makes it.

**2. What organ pumps blood?**
A) Heart
B) Liver
**Answer:** A
""",
        [
            q("What gas do we breathe out?", "Oxygen|Carbon dioxide", "Carbon dioxide"),
            q("What organ pumps blood?", "Heart|Liver", "Heart"),
        ],
    ),
    "vocabulary": (
        "Spanish, week 3\n\nel perro - the dog\nel gato - the cat\nla casa - the house, the home\n",
        [q("el perro", "", "the dog"), q("el gato", "", "the cat"), q("la casa", "", "the house, the home")],
    ),
    "answers after the question mark": (
        "Pub quiz\n1. Who wrote Emma? Jane Austen\n2. How many legs has a spider? 8\n3. What is 10 - 13? -3\n",
        [q("Who wrote Emma?", "", "Jane Austen"), q("How many legs has a spider?", "", "8"), q("What is 10 - 13?", "", "-3")],
    ),
    "numbered Q and A": (
        """Q1. A train goes 60 km in an hour.
How far does it go in 90 minutes?
A1. 90 km
Q2. What is Bond's number?
Ans: 007
""",
        [q("A train goes 60 km in an hour. How far does it go in 90 minutes?", "", "90 km"), q("What is Bond's number?", "", "007")],
    ),
    "answers on the next line": (
        "What is H2O?\nWater\n\nWhat is NaCl?\nSalt\n\nWhat is Fe?\nIron\n",
        [q("What is H2O?", "", "Water"), q("What is NaCl?", "", "Salt"), q("What is Fe?", "", "Iron")],
    ),
    "true or false, with reasons": (
        "Statement,True or false?,Why\nBats are blind.,False,They see well\nThe Sun is a star.,True,A yellow dwarf\n",
        [q("Bats are blind.", "", "False"), q("The Sun is a star.", "", "True")],
    ),
    "rounds, and a total of the points": (
        "Round,Q#,Question,Answer,Points\nPlaces,1,Which river runs through Cairo?,Nile,1\n,2,What is 9 squared?,81,2\n,,Total,,3\n",
        [q("Which river runs through Cairo?", "", "Nile"), q("What is 9 squared?", "", "81")],
    ),
    "points under unknown headings": (
        "Pytanie;Odpowiedź;Punkty\nKto to?;Poe;1\nGdzie to?;Lima;2",
        [q("Kto to?", "", "Poe"), q("Gdzie to?", "", "Lima")],
    ),
}  # fmt: skip
