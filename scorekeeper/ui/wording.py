"""How games and dates are put into words."""

from collections.abc import Sequence
from datetime import date, datetime, time, timedelta

from scorekeeper.local_time import local
from scorekeeper.rules.game import AnyGame
from scorekeeper.rules.words import count, listed

SUIT_MARKS = {"hearts": "♥", "clubs": "♣", "diamonds": "♦", "spades": "♠"}
RED_MARKS = ("♥", "♦")


def number(value: int) -> str:
    return str(value).replace("-", "−")


def signed(value: int) -> str:
    return f"{value:+}".replace("-", "−") if value else "0"


def ordinal(place: int) -> str:
    return f"{place}{ {1: 'st', 2: 'nd', 3: 'rd'}.get(place, 'th') }"


def round_name(game: AnyGame, index: int) -> str:
    of_how_many = f" of {game.length}" if game.length else ""
    return f"{game.unit.title()} {index + 1}{of_how_many}"


def progress(game: AnyGame) -> str:
    return round_name(game, game.in_hand)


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


def place_name(game: AnyGame, column: int) -> str:
    place = game.standing.places[column]
    return ordinal(place) if place else "left"


def result_text(game: AnyGame, started: datetime) -> str:
    names, totals, places = game.column_names, game.standing.totals, game.standing.places
    lines = (
        f"{place_name(game, c)} {names[c]}: {totals[c]}"
        if places[c]
        else f"{names[c]} left on {totals[c]}"
        for c in game.standing.ranked
    )
    return "\n".join([f"{game.title}, {full_date(local(started))}", outcome(game), *lines])


def full_date(day: date) -> str:
    return f"{day.day} {day:%B %Y}"


def day_name(moment: datetime) -> str:
    day, today = local(moment).date(), date.today()
    near = {today: "Today", today - timedelta(days=1): "Yesterday"}
    return near.get(day, f"{day:%A} {full_date(day)}")


def short_date(moment: datetime) -> str:
    day = local(moment)
    return f"{day.day} {day:%b}" + ("" if day.year == date.today().year else f" {day.year}")


def time_of_day(moment: datetime) -> str:
    """Nothing for exactly noon, which stands for a time that is not known."""
    here = local(moment)
    return "" if here.time() == time(12) else f"{here:%H:%M}"


def when(moment: datetime) -> str:
    return ", ".join(filter(None, (day_name(moment), time_of_day(moment))))


def initials(names: Sequence[str]) -> tuple[str, ...]:
    """One letter each, or two where that tells two people apart."""

    def two(name: str) -> str:
        words = name.split()
        return words[0][0].upper() + (words[-1][0].upper() if words[1:] else name[1:2])

    first = [name[0].upper() for name in names]
    longer = [two(n) if first.count(f) > 1 else f for n, f in zip(names, first, strict=True)]
    return tuple(
        f"{first[seat]}{seat + 1}" if longer.count(mark) > 1 else mark
        for seat, mark in enumerate(longer)
    )
