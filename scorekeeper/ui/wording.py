"""How games and dates are put into words."""

from collections.abc import Sequence
from datetime import date

from scorekeeper.local_time import local
from scorekeeper.rules.game import AnyGame
from scorekeeper.rules.words import count, listed
from scorekeeper.when import DAY, When, full_date

SUIT_MARKS = {"hearts": "♥", "clubs": "♣", "diamonds": "♦", "spades": "♠"}
RED_MARKS = ("♥", "♦")


def number(value: int) -> str:
    return str(value).replace("-", "−")


def signed(value: int) -> str:
    return f"{value:+}".replace("-", "−") if value else "0"


def ordinal(place: int) -> str:
    return f"{place}{ {1: 'st', 2: 'nd', 3: 'rd'}.get(place, 'th') }"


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
    return f"{winners[0]} {'win' if game.has_partners else 'wins'}"


def score_line(game: AnyGame, columns: Sequence[int] | None = None) -> str:
    def score(column: int) -> str:
        left = "" if game.standing.places[column] else " (left)"
        return f"{game.column_names[column]}\u00a0{number(game.standing.totals[column])}{left}"

    return " · ".join(map(score, game.standing.ranked if columns is None else columns))


def total_changes(before: AnyGame, after: AnyGame) -> str:
    totals = zip(after.column_names, before.standing.totals, after.standing.totals, strict=False)
    return ", ".join(f"{name}\u00a0{signed(now - was)}" for name, was, now in totals if now != was)


def place_name(game: AnyGame, column: int) -> str:
    place = game.standing.places[column]
    return ordinal(place) if place else "left"


def result_text(game: AnyGame, day: date) -> str:
    names, totals, places = game.column_names, game.standing.totals, game.standing.places
    lines = (
        f"{place_name(game, c)} {names[c]}: {totals[c]}"
        if places[c]
        else f"{names[c]} left on {totals[c]}"
        for c in game.standing.ranked
    )
    return "\n".join(
        [f"{game.title}, {full_date(day)}", outcome(game), *lines, *filter(None, [game.note])]
    )


def night_name(day: date) -> str:
    year = "" if day.year == When.now().day.year else f" {day.year}"
    return "Today" if day == When.now().day else f"{day:%A} {day.day} {day:%B}{year}"


def duration(seconds: float | None) -> str:
    hours, minutes = divmod(round((seconds or 0) / 60), 60)
    return " ".join(
        f"{amount} {unit}" for amount, unit in ((hours, "h"), (minutes, "min")) if amount
    )


def some_of(names: Sequence[str], most: int = 3) -> str:
    return listed(
        names if len(names) <= most else [*names[: most - 1], f"{len(names) - most + 1:,} more"]
    )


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
