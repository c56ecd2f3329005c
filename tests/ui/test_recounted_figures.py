"""Every figure that History shows, against a count made from the exported games."""

import re
from collections import Counter, defaultdict
from fractions import Fraction
from itertools import groupby, product
from typing import NamedTuple

import pytest

from scorekeeper.store.players import commands as player_commands
from tests.support import recount
from tests.support.files import exported
from tests.support.pages import page_at, shared_state
from tests.support.seasons import three_years

KINDS = {"nomination-whist": "Nomination Whist", "bid-whist": "Bid Whist"}


class Seat(NamedTuple):
    game: dict
    seat: int
    name: str
    place: int | None
    total: int

    @property
    def title(self):
        return self.game.get("rules_name", KINDS[self.game["game"]])


class Season:
    def __init__(self, db):
        self.page = page_at(shared_state(db))
        self.ids = {player.name: player.id for player in player_commands.known(db)}
        self.games = sorted(exported(db), key=lambda game: game["started"])
        self.seats = [
            Seat(game, seat, name, places.get(name), totals[seat % len(totals)])
            for game in self.games
            if (places := recount.places(game)) or game.get("ended_early")
            if (totals := recount.totals(game))
            for seat, name in enumerate(game["players"])
        ]

    def of(self, kind, year=""):
        return [s for s in self.seats if s.game["game"] == kind and s.game["day"].startswith(year)]

    def said(self, pattern):
        found = (re.fullmatch(pattern, name.replace("−", "-")) for name in self.page.names())
        return [match.groups() for match in found if match]

    async def leaderboard(self, game):
        await self.page.go("/leaders")
        await self.page.tap("Game:", game)


@pytest.fixture
async def season(tmp_path, dice):
    return Season(three_years(tmp_path, dice))


def placed_by_name(seats):
    found = defaultdict(list)
    for seat in seats:
        if seat.place:
            found[seat.name].append(seat)
    return found


def wins(seats):
    return sum(seat.place == 1 for seat in seats)


def merit(seats):
    if seats[0].game["game"] == "bid-whist":
        return wins(seats), sum(seat.total for seat in seats)
    return wins(seats), -Fraction(sum(seat.place for seat in seats), len(seats))


def board(by_name):
    titles = {seat.title for seats in by_name.values() for seat in seats}

    def row(name, seats):
        rank = 1 + sum(merit(other) > merit(seats) for other in by_name.values())
        last = merit(seats)[1]
        last = f"Points {last:,}" if isinstance(last, int) else f"Average place {-float(last):.1f}"
        rate = f"{wins(seats) / len(seats):.0%}"
        figures = [f"Wins {wins(seats)}", f"Games {len(seats)}", f"Win rate {rate}", last]
        if len(titles) == 1:
            points = sum(seat.total for seat in seats)
            figures += f"Points {points:,}", f"Average points {points / len(seats):z,.1f}"
        return rank, name, ", ".join(dict.fromkeys(figures))

    return sorted(row(name, seats) for name, seats in by_name.items())


def shown_board(season):
    return [(int(rank), *rest) for rank, *rest in season.said(r"(\d+)\. (.+): (Wins .+)")]


def highest(figures, least=2):
    """Of pairs of a name and a figure: the most, and who reached it."""
    figures = list(figures)
    most = max((figure for _, figure in figures), default=0)
    return (most, {name for name, figure in figures if figure == most}) if most >= least else None


def records(seats, kind):
    by_name = placed_by_name(seats)
    runs = (
        (name, len(list(run)))
        for name, theirs in by_name.items()
        for place, run in groupby(seat.place for seat in theirs)
        if place == 1
    )
    winners = (seat for seat in seats if seat.place == 1)
    found = {
        "Wins in a row": highest(runs),
        "Biggest comeback": highest((s.name, recount.furthest_behind(*s[:2])) for s in winners),
    }
    if kind == "bid-whist":
        bostons = (
            (n, sum(recount.bostons(*s[:2]) for s in theirs)) for n, theirs in by_name.items()
        )
        found["Most Bostons"] = highest(bostons, 1)
    else:
        found["Bids made in a row"] = highest((s.name, recount.longest_run(*s[:2])) for s in seats)
        for title in {seat.title for seat in seats if seat.place}:
            scores = ((s.name, s.total) for s in seats if s.place and s.title == title)
            found[f"Best score at {title}"] = highest(scores, -999)
    return {name: record for name, record in found.items() if record}


def check_the_leaderboard(season, seats, kind):
    rows = board(placed_by_name(seats))
    assert shown_board(season) == rows
    ((champions,),) = season.said(r"(?:Champion|Joint champions) .*?: (.+?)\. .*")
    check_names(champions, {name for rank, name, _ in rows if rank == 1})
    expected, shown = records(seats, kind), season.said(r"(\D+): (-?\d+), ([^·]+?)(?: · .+)?")
    assert {name: int(figure) for name, figure, _ in shown} == {
        name: figure for name, (figure, _) in expected.items()
    }
    for name, _, holders in shown:
        check_names(holders, expected[name][1])


def check_names(listed, names):
    shown = re.split(", | and ", listed)
    more = int(shown.pop().split()[0]) if listed.endswith(" more") else 0
    assert set(shown) <= names and len(shown) + more == len(names)


@pytest.mark.parametrize("kind", KINDS)
async def test_every_years_leaderboard_champion_and_records(season, kind):
    await season.leaderboard(KINDS[kind])
    roll = season.said(r"(\d{4}): (.+), (\d+) wins?\b.*")
    assert [year for year, _, _ in roll[::-1]] == sorted(
        {seat.game["day"][:4] for seat in season.of(kind) if seat.place}
    )
    for year, champions, won in roll:
        by_name = placed_by_name(season.of(kind, year))
        best = max(map(merit, by_name.values()))
        check_names(champions, {name for name, seats in by_name.items() if merit(seats) == best})
        assert int(won) == best[0]
        await season.page.tap(f"{year}:")
        check_the_leaderboard(season, season.of(kind, year), kind)
    await season.page.tap("Dates:", "All time")
    check_the_leaderboard(season, season.of(kind), kind)


def has_words(game, typed):
    plain = " ".join([*game["players"], game.get("note", "")]).lower().replace("ë", "e")
    return all(re.search(rf"\b{word}", plain) for word in typed.split())


@pytest.mark.parametrize("typed", ["boxing day", "zoe", "eve fay", "b"])
async def test_the_figures_of_any_words_game_and_year(season, typed):
    page = season.page
    checked = 0
    await page.go("/history")
    await page.type("Name or note", typed)
    await page.tap("Leaderboard")
    years = sorted({game["day"][:4] for game in season.games})
    choices = [*KINDS.items(), ("nomination-whist", "Only Friday rules")]
    for (kind, game), year in product(choices, ["", *years]):
        await page.tap(
            "Game:", game, "Dates:", *(["A year", year, "Dates:"] if year else ["All time"])
        )
        seats = [
            seat
            for seat in season.of(kind, year)
            if has_words(seat.game, typed) and game in (KINDS[kind], f"Only {seat.title}")
        ]
        if placed_by_name(seats):
            check_the_leaderboard(season, seats, kind)
            checked += 1
        else:
            assert page.shows("No games found")
    assert checked


async def test_the_pairs(season):
    await season.leaderboard("Bid Whist pairs")
    await season.page.tap("Dates:", "All time")
    pairs = defaultdict(list)
    for seat in season.of("bid-whist"):
        if seat.place and seat.seat < 2:
            names = sorted(seat.game["players"][seat.seat :: 2], key=season.ids.get)
            pairs[" & ".join(names)].append(seat)
    assert shown_board(season) == board(pairs)[:20]


def figures(seats, kind):
    placed = [seat for seat in seats if seat.place]
    made = [each for seat in seats for each in recount.bids_made(*seat[:2])]
    found = [f"{wins(placed)} wins in {len(placed)} games"]
    if kind == "bid-whist":
        found.append(f"{wins(placed) / len(placed):.0%} of games won")
        found += [f"{sum(made)} of {len(made)} bids made"] if made else []
        return [*found, f"{sum(recount.bostons(*seat[:2]) for seat in placed)} Bostons"]
    found.append(f"{sum(seat.place for seat in placed) / len(placed):.1f} average place")
    return found + ([f"{sum(made) / len(made):.0%} of bids made"] if made else [])


def meetings(seats):
    met = defaultdict(Counter)
    for mine in seats:
        for other, place in recount.places(mine.game).items():
            if other == mine.name or not mine.place:
                continue
            if mine.game["game"] == "bid-whist" and mine.game["players"][mine.seat - 2] == other:
                met["With", other]["won" if place == 1 else "lost"] += 1
            else:
                way = (
                    "level" if place == mine.place else "ahead" if place > mine.place else "behind"
                )
                met["Against", other][way] += 1
    return met


def singular(words):
    return re.sub(r"(win|game|bid|Boston)s", r"\1", words)


@pytest.mark.parametrize("kind", KINDS)
async def test_every_players_page(season, kind):
    page = season.page
    for name, placed in placed_by_name(season.of(kind)).items():
        await page.go(f"/player/{season.ids[name]}")
        for key in (KINDS[kind], "More"):
            if key in page.buttons():
                await page.tap(key)
        theirs = [seat for seat in season.of(kind) if seat.name == name]
        assert set(map(singular, figures(theirs, kind))) <= set(map(singular, page.names()))
        assert meetings(theirs) == {
            (way, other): +Counter({word: int(n) for word, n in re.findall(r"(\w+) (\d+)", counts)})
            for way, other, counts in season.said(r"(With|Against) (.+): (.+)")
        }
        if kind == "nomination-whist":
            played = Counter(seat.title for seat in placed)
            ((best, title),) = season.said(r"(-?\d+) best at (.+)")
            scores = [str(seat.total) for seat in placed if seat.title == title]
            assert (best, played[title]) == (max(scores, key=int), max(played.values()))
            charts = [(", ".join(scores[-20:]),)] if len(scores) >= 5 else []
            assert season.said("Chart of recent scores: (.+)") == charts


async def test_the_players_and_the_years(season):
    await season.page.go("/players")
    shown = season.said(r"(.+): Wins (\d+), Games (\d+), .*")
    assert {name: (int(won), int(games)) for name, won, games in shown if int(games)} == {
        name: (wins(seats), len(seats)) for name, seats in placed_by_name(season.seats).items()
    }
    await season.page.go("/history")
    await season.page.tap("Dates:", "A year")
    for year, games in Counter(game["day"][:4] for game in season.games).items():
        await season.page.tap(year)
        pages = season.said(r"1 to 15 of (\d+)")
        assert (int(pages[0][0]) if pages else len(season.said(r".+ \d\d:\d\d: .+"))) == games


async def test_every_games_scores(season):
    await season.page.go("/history")
    shown = []
    while True:
        shown += season.said(r".+ \d\d:\d\d: .+?\. ((?:[^.]+\u00a0-?\d+(?: \(left\))?)+).*")
        if "Next" not in season.page.buttons():
            break
        await season.page.tap("Next")
    assert [sorted(map(int, re.findall(r"\u00a0(-?\d+)", line))) for (line,) in shown] == [
        sorted(recount.totals(game)) for game in reversed(season.games)
    ]
