"""How games, deals and dates are put into words."""

from datetime import date, datetime, timedelta

from scorekeeper.rules.game import AnyGame
from scorekeeper.rules.nomination.game import NominationGame
from scorekeeper.rules.nomination.schedule import Deal, Special, Trump
from scorekeeper.rules.words import count, listed

SUIT_MARKS: dict[Trump, str] = {"hearts": "♥", "clubs": "♣", "diamonds": "♦", "spades": "♠"}
TRUMP_MARKS: dict[Trump, str] = {**SUIT_MARKS, "none": "NT", "turned": "?"}
TRUMP_NAMES: dict[Trump, str] = {
    **{suit: suit.title() for suit in SUIT_MARKS},
    "none": "No trumps",
    "turned": "Turned card",
}
RED_SUITS = ("hearts", "diamonds")
SPECIAL_NAMES: dict[Special, str] = {
    "no-trumps": "No Trumps",
    "misere": "Misère",
    "forced-bid": "Forced Bid",
}


def number(value: int) -> str:
    return str(value).replace("-", "−")


def signed(value: int) -> str:
    return f"{value:+}".replace("-", "−") if value else "0"


def ordinal(place: int) -> str:
    return f"{place}{ {1: 'st', 2: 'nd', 3: 'rd'}.get(place, 'th') }"


def deal_title(deal: Deal) -> str:
    special = [] if deal.kind == "normal" else [SPECIAL_NAMES[deal.kind]]
    return " · ".join([*special, count(deal.cards, "card"), TRUMP_NAMES[deal.trump]])


def progress(game: AnyGame) -> str:
    if isinstance(game, NominationGame):
        return f"Round {game.in_hand + 1} of {len(game.rules.schedule)}"
    return f"Hand {game.in_hand + 1}"


def outcome(game: AnyGame) -> str:
    if not game.over:
        return f"In progress · {progress(game)}"
    if game.ended_early:
        return f"Stopped after {count(len(game.standing.lines), game.unit)}"
    winners = [game.column_names[column] for column in game.standing.winners]
    if len(winners) > 1:
        return f"{listed(winners)} share the win"
    return f"{winners[0]} {'win' if len(game.winners) > 1 else 'wins'}"


def ranked(game: AnyGame) -> list[int]:
    """The columns from first place to last, then those who left."""
    places = game.standing.places
    return sorted(range(len(places)), key=lambda column: places[column] or len(places) + 1)


def score_line(game: AnyGame) -> str:
    def score(column: int) -> str:
        left = "" if game.standing.places[column] else " (left)"
        return f"{game.column_names[column]}\u00a0{number(game.standing.totals[column])}{left}"

    return " · ".join(map(score, ranked(game)))


def place_name(game: AnyGame, column: int) -> str:
    place = game.standing.places[column]
    return ordinal(place) if place else "left"


def result_text(game: AnyGame, started: datetime) -> str:
    names, totals, places = game.column_names, game.standing.totals, game.standing.places
    lines = (
        f"{place_name(game, c)} {names[c]}: {totals[c]}"
        if places[c]
        else f"{names[c]} left on {totals[c]}"
        for c in ranked(game)
    )
    return "\n".join([f"{game.title}, {full_date(started.astimezone())}", outcome(game), *lines])


def full_date(day: date) -> str:
    return f"{day.day} {day:%B %Y}"


def day_name(moment: datetime) -> str:
    day, today = moment.astimezone().date(), date.today()
    near = {today: "Today", today - timedelta(days=1): "Yesterday"}
    return near.get(day, f"{day:%A} {full_date(day)}")


def when(moment: datetime) -> str:
    return f"{day_name(moment)}, {moment.astimezone():%H:%M}"


def short_names(names: tuple[str, ...], letters: int) -> tuple[str, ...]:
    """As much of each name as fits, with its last word's initial or its seat if two collide."""

    def cut(name: str) -> str:
        return name if len(name) <= letters else name.split()[0][:letters]

    def initialled(name: str) -> str:
        words = name.split()
        return f"{words[0][: max(1, letters - 2)]} {words[-1][0]}" if words[1:] else cut(name)

    short = [cut(name) for name in names]
    short = [initialled(n) if short.count(s) > 1 else s for n, s in zip(names, short, strict=True)]
    return tuple(
        f"{s[: letters - 1]}{seat + 1}" if short.count(s) > 1 else s for seat, s in enumerate(short)
    )
