"""How games and dates are put into words."""

from collections.abc import Sequence
from datetime import date

from scorekeeper.local_time import local
from scorekeeper.rules.game import AnyGame
from scorekeeper.rules.words import count, listed
from scorekeeper.when import DAY, When, full_date

SUIT_MARKS = {"hearts": "♥", "clubs": "♣", "diamonds": "♦", "spades": "♠"}
RED_MARKS = ("♥", "♦")
_BRIEF = 64


def dotted(*parts: str) -> str:
    """In one line, without any that are empty."""
    return " · ".join(filter(None, parts))


def number(value: int) -> str:
    return str(value).replace("-", "−")


def signed(value: int) -> str:
    return f"{value:+}".replace("-", "−") if value else "0"


def ordinal(place: int) -> str:
    is_a_teen = place // 10 % 10 == 1
    ending = "th" if is_a_teen else {1: "st", 2: "nd", 3: "rd"}.get(place % 10, "th")
    return f"{place}{ending}"


def progress(game: AnyGame) -> str:
    return game.round_name(game.in_hand)


def outcome(game: AnyGame) -> str:
    if not game.over:
        return f"In progress · {progress(game)}"
    if not game.decided:
        return f"Stopped after {count(len(game.standing.lines), game.unit)}"
    winners = [game.column_names[column] for column in game.winning_columns]
    if len(winners) > 1:
        return f"{listed(winners)} share the win"
    return f"{winners[0]} {'win' if len(game.winners) > 1 else 'wins'}"


def why_unplaced(game: AnyGame, column: int) -> str:
    return "left" if game.has_played(column) else "did not play"


def score_line(game: AnyGame, columns: Sequence[int] | None = None) -> str:
    def score(column: int) -> str:
        why = "" if game.standing.places[column] else f" ({why_unplaced(game, column)})"
        return f"{game.column_names[column]}\u00a0{number(game.standing.totals[column])}{why}"

    return " · ".join(map(score, game.standing.ranked if columns is None else columns))


def new_totals(before: AnyGame, after: AnyGame) -> str:
    """Short enough for a notice."""
    pairs = zip(before.standing.totals, after.standing.totals, strict=False)
    changed = [column for column, (was, now) in enumerate(pairs) if now != was]
    said = f"Now {score_line(after, changed)}"
    return said if len(said) <= _BRIEF else f"That changes {count(len(changed), 'total')}"


def place_name(game: AnyGame, column: int) -> str:
    """A game that was stopped early gives no places."""
    if place := game.standing.places[column]:
        return ordinal(place) if game.decided or not game.over else ""
    return "left" if game.has_played(column) else "out"


def result_text(game: AnyGame, day: date) -> str:
    lines = [f"{game.title}, {full_date(day)}", outcome(game)]
    for column in game.standing.ranked:
        name = game.column_names[column]
        total = game.standing.totals[column]
        if game.standing.places[column]:
            lines.append(f"{place_name(game, column)} {name}: {total}".lstrip())
        elif game.has_played(column):
            lines.append(f"{name} left on {total}")
        else:
            lines.append(f"{name} did not play")
    if game.note:
        lines.append(game.note)
    return "\n".join(lines)


def night_name(day: date) -> str:
    year = "" if day.year == When.now().day.year else f" {day.year}"
    return "Today" if day == When.now().day else f"{day:%A} {day.day} {day:%B}{year}"


def duration(seconds: float | None) -> str:
    hours, minutes = divmod(round((seconds or 0) / 60), 60)
    return " ".join(
        f"{amount} {unit}" for amount, unit in ((hours, "h"), (minutes, "min")) if amount
    )


def some_of(names: Sequence[str], most: int = 3) -> str:
    if len(names) <= most:
        return listed(names)
    named = names[: most - 1]
    return listed([*named, f"{len(names) - len(named):,} more"])


def day_name(day: date) -> str:
    today = When.now().day
    near = {today: "Today", today - DAY: "Yesterday"}
    return near.get(day, f"{day:%A} {full_date(day)}")


def short_date(day: date) -> str:
    return f"{day.day} {day:%b}" + ("" if day.year == When.now().day.year else f" {day.year}")


def time_of_day(when: When) -> str:
    return f"{local(when.started):%H:%M}" if when.started else ""


def day_and_time(when: When) -> str:
    return ", ".join(filter(None, (day_name(when.day), time_of_day(when))))


def span_of_days(first: date, last: date) -> str:
    if first == last:
        return full_date(last)
    start = full_date(first) if first.year != last.year else f"{first.day} {first:%B}"
    return f"{start} to {full_date(last)}"
