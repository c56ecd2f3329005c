"""Which rows make one game, and what its totals are."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from statistics import fmean

from scorekeeper.exchange.spreadsheet import cells
from scorekeeper.exchange.spreadsheet.roles import Layout, Role
from scorekeeper.exchange.spreadsheet.rows import ScoreRow
from scorekeeper.exchange.spreadsheet.tables import Table
from scorekeeper.rules.names import name_key
from scorekeeper.store.sync.plan import Review

# More than this is likelier to be a whole game's score than one round's.
_MOST_IN_A_ROUND = 30
# Of a player's steps from one round to the next, so many go up in running totals.
_MOSTLY = 0.8
_TOO_MANY_FOR_CHANCE = 6
_WHOLE_TABLE = ""
_POINTS, _TOTALS, _GAMES = "points", "running-totals", "games"
_MEANINGS = {_POINTS: "One round’s points", _TOTALS: "Running totals", _GAMES: "A whole game"}


@dataclass
class SheetGame:
    """The rows of one game."""

    rows: list[ScoreRow] = field(default_factory=list)
    # Whether the last of a player's rows has their total, rather than all of them together.
    running: bool = False
    # Each player's key, with each round that they have a row for.
    entered: set[tuple[str, str]] = field(default_factory=set)

    @property
    def players(self) -> set[str]:
        return {player for player, _ in self.entered}

    def totals(self) -> list[tuple[str, int]]:
        names: dict[str, str] = {}
        totals: dict[str, int] = {}
        in_order = sorted(self.rows, key=lambda row: cells.whole(row.round) or 0)
        for row in in_order if self.running else self.rows:
            for name, score in row.scores:
                name = names.setdefault(name_key(name), name)
                totals[name] = score + (0 if self.running else totals.get(name, 0))
        # A name that comes twice in one row is kept, for the rules to refuse.
        return self.rows[0].scores if len(self.rows) == 1 else list(totals.items())


def games_in(table: Table, layout: Layout, rows: list[ScoreRow], review: Review) -> list[SheetGame]:
    has_rounds = bool(layout.columns(Role.ROUND))
    if not layout.has_a_row_a_player:
        rows = list(_without_unlabelled_sums(table, layout, rows, review))
    games = _grouped(rows, by_round=has_rounds, repeats_add_up=False)
    if layout.has_a_row_a_player and not has_rounds:
        return _with_repeated_names(table, layout, rows, games, review)
    if not has_rounds:
        numbered = _grouped(rows, by_round=False, repeats_add_up=True)
        games = [SheetGame([row]) for row in rows]
        in_doubt = _may_be_rounds(layout) or any(any(row.game_numbers) for row in rows)
        if not in_doubt or len(numbered) == len(rows):
            return games
        games = numbered
    meaning = _TOTALS if layout.has_running_totals else _meaning(table, layout, games, review)
    if meaning == _GAMES:
        return [SheetGame([row]) for row in rows]
    for game in games:
        game.running = meaning == _TOTALS
    return games


def are_scores(table: Table, games: Sequence[SheetGame], review: Review) -> bool:
    """Places, or a season's totals so far, would each give the wrong winners."""
    totals = [dict(game.totals()) for game in games]
    rises = [b[name] > a[name] for a, b in pairwise(totals) for name in a.keys() & b.keys()]
    are_places = all(sorted(each.values()) == [*range(1, len(each) + 1)] for each in totals)
    if are_places and sum(map(len, totals)) >= _TOO_MANY_FOR_CHANCE:
        doubt = "places"
    elif all(rises) and len(rises) >= _TOO_MANY_FOR_CHANCE and len(games) > 3:
        doubt = "a season’s totals so far"
    else:
        return True
    text = f"{table.name} seems to hold {doubt}, not each game’s scores."
    options = {"leave-out": "Leave it out", "scores": "They are scores"}
    return review.ask("row", table.key_of("scores", table.rows[0][0]), text, options) == "scores"


def _may_be_rounds(layout: Layout) -> bool:
    """As on a paper scoresheet, which need not number them."""
    headings = set(map(cells.words, layout.headings))
    undated = not (layout.columns(Role.DATE) or "game-number" in headings)
    return undated or bool(headings & {"cards", "trump", "trumps", "dealer"})


def _grouped(rows: Iterable[ScoreRow], *, by_round: bool, repeats_add_up: bool) -> list[SheetGame]:
    """A new game starts when a player's round comes again, unless `repeats_add_up`."""
    games: list[SheetGame] = []
    latest: dict[object, SheetGame] = {}
    for row in rows:
        which = row.when, row.game_numbers, row.title
        turns = {(name_key(name), row.round if by_round else "") for name, _ in row.scores}
        if by_round and len(row.scores) > 1:
            turns.add((_WHOLE_TABLE, row.round))
        game = latest.get(which)
        if not game or (turns & game.entered and not repeats_add_up):
            games.append(game := SheetGame())
            latest[which] = game
        game.rows.append(row)
        game.entered |= turns
    return games


def _meaning(table: Table, layout: Layout, games: Sequence[SheetGame], review: Review) -> str:
    """What the numbers are, where a game has several rows."""
    if layout.has_a_row_a_player or all(len(game.rows) == 1 for game in games):
        return _POINTS
    steps = [
        (position, later[name] >= earlier[name])
        for game in games
        for position, (earlier, later) in enumerate(pairwise(dict(row.scores) for row in game.rows))
        for name in earlier.keys() & later.keys()
    ]
    rising = bool(steps) and fmean(rises for _, rises in steps) >= _MOSTLY
    large = _has_large_scores(row for game in games for row in game.rows)
    likelier = _TOTALS if rising else _GAMES if large else _POINTS
    options = {likelier: _MEANINGS[likelier], **_MEANINGS}
    # Running totals that rise in every other round can still fall in one, such as Misère.
    falls_in = {position for position, rises in steps if not rises}
    one_bad_round = len(falls_in) == 1 and any(position not in falls_in for position, _ in steps)
    sure = likelier == _POINTS and bool(layout.columns(Role.ROUND)) and not one_bad_round
    key, text = table.key_of("rows", table.rows[0][0]), f"What does each {table.unit} hold?"
    return review.ask("file", key, _about(table, text), options, doubtful=not sure)


def _with_repeated_names(
    table: Table, layout: Layout, rows: list[ScoreRow], games: list[SheetGame], review: Review
) -> list[SheetGame]:
    """With a row a player and no rounds, a name that comes again is in another round or game."""
    whole = _grouped(rows, by_round=False, repeats_add_up=True)
    if len(whole) == len(games):
        return games
    numbered_by = " ".join(layout.headings[at] for at in layout.columns(Role.GAME_NUMBER))
    if any(any(row.game_numbers) for row in rows):
        apart = _has_large_scores(rows) or "table" in cells.words(numbered_by)
        options = [(_GAMES, "Another game"), (_POINTS, "Another round")]
        text = _about(table, f"A name comes again under one {numbered_by}. What is that?")
        key, ordered = (
            table.key_of("rows", table.rows[0][0]),
            dict(options if apart else options[::-1]),
        )
        sure = not (apart or layout.has_running_totals)
        if review.ask("file", key, text, ordered, doubtful=not sure) == _POINTS:
            for game in whole:
                game.running = layout.has_running_totals
            return whole
    return _with_clear_boundaries(table, games, review)


def _with_clear_boundaries(table: Table, games: list[SheetGame], review: Review) -> list[SheetGame]:
    """The last player of one game could be the first of the next, if they are not in it."""
    for game, following in pairwise(games):
        last, first = game.rows[-1], following.rows[0]
        alike = (last.when, last.game_numbers) == (first.when, first.game_numbers)
        while alike and len(game.rows) > 2 and (last := game.rows[-1]).scores:
            name = last.scores[0][0]
            if name_key(name) in following.players:
                break
            text = f"{table.name_of(last.number)}: which of that day’s games was {name} in?"
            options = {"above": "The one above", "below": "The one below"}
            if review.ask("row", table.key_of("game", last.number), text, options) == "above":
                break
            following.rows.insert(0, game.rows.pop())
    return games


def _without_unlabelled_sums(
    table: Table, layout: Layout, rows: list[ScoreRow], review: Review
) -> Iterator[ScoreRow]:
    """A row with nothing but numbers, which are the sums or means of the rows above."""
    labels = [at for role in (Role.DATE, Role.TIME, Role.ROUND) for at in layout.columns(role)]
    unlabelled = {number for number, row in table.rows if not any(row[at] for at in labels)}
    everything: dict[str, list[int]] = {}
    since_a_sum: dict[str, list[int]] = {}
    for row in rows:
        if row.number in unlabelled and any(
            _sums_up(row, above) for above in (since_a_sum, everything)
        ):
            text = f"{table.name_of(row.number)} has no label, and sums up those above it."
            options = {"leave-out": "Leave the row out", "keep": "It is a game"}
            if review.ask("row", table.key_of("sum", row.number), text, options) == "leave-out":
                table.fates[row.number], since_a_sum = "A summary", {}
                continue
        for name, score in row.scores:
            for above in (everything, since_a_sum):
                above.setdefault(name, []).append(score)
        yield row


def _sums_up(row: ScoreRow, above: dict[str, list[int]]) -> bool:
    pairs = [(score, above.get(name, [])) for name, score in row.scores]
    if not pairs or not all(scores for _, scores in pairs) or all(len(s) < 2 for _, s in pairs):
        return False
    return all(score == sum(scores) for score, scores in pairs) or all(
        abs(score - fmean(scores)) <= 0.5 for score, scores in pairs
    )


def _has_large_scores(rows: Iterable[ScoreRow]) -> bool:
    return any(abs(score) > _MOST_IN_A_ROUND for row in rows for _, score in row.scores)


def _about(table: Table, text: str) -> str:
    return f"Sheet {table.sheet}: {text}" if table.sheet else text
