"""Spreadsheets written from known games, which can answer any question about themselves truly."""

import csv
import io
from dataclasses import dataclass, field
from datetime import date, timedelta
from itertools import accumulate, groupby
from statistics import fmean

from scorekeeper.exchange import dates
from scorekeeper.exchange.spreadsheet import questions, row_questions
from tests.support.files import workbook

PEOPLE = ["Ann", "Bob", "Max", "May", "Zoë", "Grandad Bill", "Mary-Jo", "O’Neil"]
DATE_FORMS = ["%Y-%m-%d", "%d %B %Y", "%a %d %b %Y", "%d/%m/%Y", "%m/%d/%y", "%d.%m.%Y"]
ROUND_LABELS = [[1, 2, 3], [1, 2, 3, 2, 1], [3, 2, 1, 1, 2, 3], [7, 6, 5, 4]]
# Each gives a game's cell from its day and its totals.
PLAIN_EXTRAS = {
    "Year": lambda day, totals: day.year,
    "Wk": lambda day, totals: day.isocalendar().week,
    "Day": lambda day, totals: f"{day:%a}",
    "Total": lambda day, totals: sum(totals.values()),
    "Avg.": lambda day, totals: round(fmean(totals.values()), 1),
    "No. of players": lambda day, totals: len(totals),
    "Winner": lambda day, totals: max(totals, key=totals.get),
    "Notes": lambda day, totals: ["", 'a "good" one, at last', "Average"][day.day % 3],
    "Host": lambda day, totals: ["Ann", "Bob"][day.day % 2],
}
ODD_EXTRAS = {
    "Kitty (£)": lambda day, totals: 100 + day.day,
    "Top": lambda day, totals: max(totals.values()),
}


@dataclass
class Line:
    """One row, by its headings, and the truth about it."""

    cells: dict
    # Its game's index. A summary and a row of headings have none.
    game: int | None = None
    starts_its_game: bool = False
    is_headings: bool = False
    # By heading, what a cell that is badly written stands for.
    meant: dict = field(default_factory=dict)


@dataclass
class Tab:
    lines: list
    meaning: str = "games"
    is_plain: bool = True
    by_row: dict = field(default_factory=dict)


def season(dice):
    people = dice.sample(PEOPLE, dice.randint(2, 5))
    day = date(2024, 1, 3)
    games = []
    for _ in range(dice.randint(1, 7)):
        day += timedelta(dice.choice([0, 7, 7, 19]))
        table = dice.sample(people, dice.choice([len(people), dice.randint(2, len(people))]))
        games.append((day, dict(zip(table, dice.sample(range(-9, 99), len(table)), strict=True))))
    return games


def everyone(games):
    return list(dict.fromkeys(name for _, totals in games for name in totals))


def most_in_a_day(games):
    return max(len(list(night)) for _, night in groupby(games, lambda game: game[0]))


def in_rounds(total, rounds, running, dice):
    points = [dice.randint(-3, 12) for _ in range(rounds - 1)]
    points.append(total - sum(points))
    return list(accumulate(points)) if running else points


def a_row_a_game(games, dice):
    extras = {
        name: PLAIN_EXTRAS[name] for name in dice.sample(list(PLAIN_EXTRAS), dice.randint(0, 3))
    }
    tab = Tab([], is_plain=most_in_a_day(games) < 3)
    if dice.random() < 0.2:
        extras |= dice.sample(list(ODD_EXTRAS.items()), 1)
        tab.is_plain = False
    absent = dice.choice(["", "-", "away"])
    for index, (day, totals) in enumerate(games):
        cells = {"Date": day} | {name: totals.get(name, absent) for name in everyone(games)}
        cells |= {name: extra(day, totals) for name, extra in extras.items()}
        tab.lines.append(Line(cells, index, starts_its_game=True))
    if dice.random() < 0.4 and len(games) > 1:
        sums = {name: sum(totals.get(name, 0) for _, totals in games) for name in everyone(games)}
        label = dice.choice(["Total", "TOTALS:", "Sum", ""])
        tab.lines.append(Line({"Date": label, **sums}))
        tab.is_plain &= bool(label)
    return tab


def new_headings_lower_down(games, dice):
    """Each table of players has a block, with its names over the same columns."""
    columns = range(max(len(totals) for _, totals in games))
    tab = Tab([], is_plain=False)
    names = []
    for index, (day, totals) in enumerate(games):
        if not set(totals) <= set(names):
            others = [name for name in PEOPLE if name not in totals]
            names = [*totals, *others][: len(columns)]
            top = "Date" if not tab.lines else dice.choice(["Date", ""])
            tab.lines.append(Line({"Date": top, **dict(enumerate(names))}, is_headings=True))
        cells = {"Date": day} | {at: totals.get(name, "") for at, name in enumerate(names)}
        tab.lines.append(Line(cells, index, starts_its_game=True))
    return tab


def a_row_a_player(games, dice):
    name = dice.choice(["Player", "Name", "playerName"])
    score = dice.choice(["Score", "Points", "Final_Score"])
    # With no number, two games in a day among other people could not be told apart.
    same_people = len({frozenset(totals) for _, totals in games}) == 1
    is_numbered = dice.random() < 0.5 or not (same_people or most_in_a_day(games) == 1)
    has_places = dice.random() < 0.5
    tab = Tab([], is_plain=is_numbered or most_in_a_day(games) == 1)
    for index, (day, totals) in enumerate(games):
        for seat, (player, total) in enumerate(totals.items()):
            cells = {"Date": day, name: player, score: total}
            if is_numbered:
                cells["Game no."] = index + 1
            if has_places:
                cells["Result"] = 1 + sum(other > total for other in totals.values())
            tab.lines.append(Line(cells, index, starts_its_game=not seat))
    return tab


def a_row_a_players_round(games, dice):
    running = dice.random() < 0.5
    heading = dice.choice(["Score", "Running total" if running else "Hand score"])
    labels = dice.choice(ROUND_LABELS)
    is_numbered = dice.random() < 0.5
    by_player = is_numbered and labels == [1, 2, 3] and dice.random() < 0.5
    says_all = heading != "Score" and labels == [1, 2, 3]
    tab = Tab([], "running-totals" if running else "points", says_all and is_numbered)
    for index, (day, totals) in enumerate(games):
        each = {
            name: in_rounds(total, len(labels), running, dice) for name, total in totals.items()
        }
        turns = [(at, name) for at in range(len(labels)) for name in totals]
        for turn, (at, name) in enumerate(
            sorted(turns, key=lambda t: t[1]) if by_player else turns
        ):
            cells = {"Date": day, "Hand": labels[at], "Player": name, heading: each[name][at]}
            cells |= {"Game": index + 1} if is_numbered else {}
            tab.lines.append(Line(cells, index, starts_its_game=not turn))
    return tab


def a_row_a_round(games, dice):
    running = dice.random() < 0.5
    labels = dice.choice(ROUND_LABELS)
    heading = dice.choice(["Round", "Cards", None])
    has_totals = dice.random() < 0.3 or (not heading and most_in_a_day(games) > 1)
    tab = Tab([], "running-totals" if running else "points", is_plain=False)
    for index, (day, totals) in enumerate(games):
        each = {
            name: in_rounds(total, len(labels), running, dice) for name, total in totals.items()
        }
        for at, label in enumerate(labels):
            cells = {"Date": day} | ({heading: label} if heading else {})
            cells |= {name: points[at] for name, points in each.items()}
            tab.lines.append(Line(cells, index, starts_its_game=not at))
        if has_totals:
            tab.lines.append(Line({"Date": "Total", **totals}))
    return tab


LAYOUTS = [
    *(a_row_a_game, a_row_a_game, new_headings_lower_down),
    *(a_row_a_player, a_row_a_players_round, a_row_a_round),
]


def with_slips(tab, dice):
    line = dice.choice([line for line in tab.lines if line.game is not None])
    scores = [h for h, cell in line.cells.items() if h in PEOPLE and isinstance(cell, int)]
    if scores and dice.random() < 0.5:
        heading = dice.choice(scores)
        line.meant[heading] = line.cells[heading]
        line.cells[heading] = dice.choice(["#REF!", f"{line.meant[heading]}?"])
    else:
        line.meant["Date"] = line.cells["Date"]
        line.cells["Date"] = dice.choice(["Boxing Day", "14-15 March 2025"])
    tab.is_plain = False


def as_rows(tab, form, dice):
    has_own_headings = tab.lines[0].is_headings
    headings = list(dict.fromkeys(heading for line in tab.lines for heading in line.cells))
    if not has_own_headings and dice.random() < 0.4:
        dice.shuffle(headings)
    rows = dice.choice([[], [["Whist"], []], [["Season", "2024"]]])
    if not has_own_headings:
        spell = dice.choice([str, lambda heading: f" {heading} "])
        rows.append([heading if heading in PEOPLE else spell(heading) for heading in headings])
    leaves_repeats_blank = dice.random() < 0.3
    above = None
    for line in tab.lines:
        cells = dict(line.cells)
        day = cells["Date"]
        if isinstance(day, date):
            is_blank = leaves_repeats_blank and day == above
            cells["Date"] = "" if is_blank else f"{day:{form}}"
            tab.is_plain &= not is_blank
        above = day
        rows.append([cells.get(heading, "") for heading in headings])
        tab.by_row[len(rows)] = line
    return rows + dice.choice([[], [[]], [[], ["Kept by Ann"]]])


def could_be_doubted(games):
    """By the manual: nobody's score ever falls, or a column is the others' sum or highest."""
    runs = [[totals[name] for _, totals in games if name in totals] for name in everyone(games)]
    never_falls = len(games) > 2 and all(run == sorted(run) for run in runs)
    tiny = all(0 <= total <= len(totals) for _, totals in games for total in totals.values())

    def follows_from_the_others(name):
        rows = [(t[name], [n for k, n in t.items() if k != name]) for _, t in games if name in t]
        return len(rows) > 1 and all(own == sum(others) for own, others in rows)

    return never_falls or tiny or any(map(follows_from_the_others, everyone(games)))


@dataclass
class File:
    games: list
    tabs: dict
    data: bytes
    text: str
    day_first: bool
    is_plain: bool
    # Why it cannot be read, if it cannot.
    cause: str | None

    def answers_to(self, question):
        match question:
            case dates.DateOrder():
                return {question.key: "day-first" if self.day_first else "month-first"}
            case questions.RowMeaning():
                return {question.key: self._tab(question).meaning}
            case questions.ColumnMeaning():
                heading = question.table.headings.at(question.columns[0])
                return {question.key: "player" if heading in PEOPLE else "leave-out"}
            case questions.NotScores():
                return {question.key: "scores"}
            case row_questions.TabsDisagree():
                return {question.key: "both"}
            case row_questions.RowsQuestion():
                return {place.key: self._about(question, place) for place in question.places}
        raise AssertionError(f"It has no cause to ask: {question.text}")

    def _tab(self, question):
        return self.tabs.get(question.table.tab) or next(iter(self.tabs.values()))

    def _about(self, question, place):
        lines = self._tab(question).by_row
        line = lines[place.row]
        match question:
            case row_questions.NewGame():
                return "new" if line.starts_its_game else "same"
            case row_questions.NewHeadings() if line.is_headings:
                return "headings"
            case row_questions.MaybeASummary():
                return "leave-out" if line.game is None else "keep"
            case row_questions.UnreadableDates():
                return f"={line.meant['Date']}"
            case row_questions.UnreadableScores():
                return f"={line.meant[question.table.headings.at(question.columns[0])]}"
        raise AssertionError(f"It has no cause to ask: {question.text}")


def any_file(dice):
    games = season(dice)
    parts = {"Scores": games}
    if len(games) > 1 and dice.random() < 0.25:
        half = dice.randrange(1, len(games))
        parts = {"Spring": games[:half], "Autumn": games[half:]}
        parts |= dice.choice([{}, {"All": games}, {"Copy of Spring": games[:half]}])
    tabs = {name: dice.choice(LAYOUTS)(part, dice) for name, part in parts.items()}
    for tab in tabs.values():
        if dice.random() < 0.15:
            with_slips(tab, dice)
    form = dice.choice(DATE_FORMS)
    rows = {name: as_rows(tab, form, dice) for name, tab in tabs.items()}
    cause = None
    if len(rows) == 1 and dice.random() < 0.1:
        cause, rows["Scores"] = unreadable(games, dice)
    writer = csv.writer(text := io.StringIO(), delimiter=dice.choice(",;\t"))
    writer.writerows(row for tab in rows.values() for row in tab)
    data = text.getvalue().encode(dice.choice(["utf-8", "utf-8-sig", "utf-16"]))
    if len(rows) > 1 or dice.random() < 0.1:
        data = workbook(**rows)
    is_plain = all(tab.is_plain for tab in tabs.values()) and form in DATE_FORMS[:3] and not cause
    is_plain &= not any(map(could_be_doubted, parts.values()))
    # Two tabs that each have one of a night's games could be one game, corrected.
    is_plain &= len(parts) == 1 or most_in_a_day(games) == 1
    return File(games, tabs, data, text.getvalue(), form != "%m/%d/%y", is_plain, cause)


def unreadable(games, dice):
    day, totals = games[0]
    if dice.random() < 0.5:
        row = [day.isoformat(), *totals.values()]
        return "side by side", [["Date", *totals, "", "Date", *totals], [*row, "", *row]]
    return "fractions", [["Date", *totals], [day.isoformat(), *(n + 0.5 for n in totals.values())]]
