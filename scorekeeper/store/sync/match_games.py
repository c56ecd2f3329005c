"""Which stored game a file's game is, where none of its ids is known here."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date

from sqlmodel import Session, col, func, select

from scorekeeper.rules.copies import Comparison, Scores, compare, mostly_alike, scores_of
from scorekeeper.rules.game import AnyGame
from scorekeeper.rules.words import count
from scorekeeper.store.db.tables import GameRow, PlayerRow
from scorekeeper.store.games.stored_game import StoredGame, to_stored_games
from scorekeeper.store.sync.contents import IncomingGame
from scorekeeper.store.sync.game_ids import GameIds
from scorekeeper.store.sync.plan import Review
from scorekeeper.when import DAY, full_date

_BATCH = 500
# How many of the latest games an undated one is compared with, round by round.
_LATEST = 200


@dataclass(frozen=True)
class Match:
    """The stored game that a file's game is."""

    uid: str
    # Whether the user has said that the two differ only through a slip.
    corrected: bool = False


class GameMatcher:
    """Each stored game answers for one game of the file at most."""

    def __init__(
        self,
        session: Session,
        games: Sequence[IncomingGame],
        seatings: Sequence[Sequence[PlayerRow]],
        ids: GameIds,
    ) -> None:
        self._session, self._games, self._seatings = session, games, seatings
        known = [ids.of(game) for game in games]
        self._taken = {uid for uids in known for uid in uids}
        waiting = (i for i, game in enumerate(games) if not (known[i] or game.copy_of))
        # In an order that every device would give them.
        self._waiting = sorted(waiting, key=lambda index: games[index].uid)
        self._matches: dict[int, Match] = {}

    def matches(self, review: Review) -> dict[int, Match]:
        """By the index of the file's game."""
        by_scores: dict[tuple[date, Scores], list[StoredGame]] = defaultdict(list)
        by_table: dict[frozenset[str], list[StoredGame]] = defaultdict(list)
        for stored in self._candidates():
            by_table[frozenset(stored.game.players)].append(stored)
            for key in _with_one_fewer(scores_of(stored.game)) if stored.game.decided else ():
                by_scores[stored.when.day, key].append(stored)
        if by_table:
            self._match_totals(by_scores)
            self._match_sheets(by_table)
            self._ask_about_near_misses(by_scores, review)
        return self._matches

    def _candidates(self) -> Iterator[StoredGame]:
        """Those that the file's unknown games might be. A deleted one comes last."""
        waiting = [self._games[index] for index in self._waiting]
        days = {near for game in waiting if game.when for near in _days_near(game.when.day)}
        query = select(GameRow.id, GameRow.uid, col(GameRow.day)).where(
            col(GameRow.copy_of).is_(None)
        )
        if all(game.has_own_id and not game.only_totals for game in waiting):
            query = query.where(func.json_array_length(GameRow.sheet, "$.past_totals") > 0)
        rows = self._session.exec(query.order_by(col(GameRow.id))).all() if waiting else []
        latest = rows[-_LATEST:] if any(not game.when for game in waiting) else []
        wanted = {row for row in rows if row[2] in days}.union(latest)
        ids = [id_ for id_, uid, _ in wanted if uid not in self._taken]
        found: list[StoredGame] = []
        for start in range(0, len(ids), _BATCH):
            batch = select(GameRow).where(col(GameRow.id).in_(ids[start : start + _BATCH]))
            found += to_stored_games(self._session, self._session.exec(batch).all())
        yield from sorted(found, key=lambda stored: (stored.deleted, stored.uid))

    def _unmatched(self) -> Iterator[tuple[int, IncomingGame, list[str]]]:
        for index in self._waiting:
            if index not in self._matches:
                yield index, self._games[index], [player.name for player in self._seatings[index]]

    def _may_be(self, game: IncomingGame, stored: StoredGame) -> bool:
        """A game from another device is never taken for one that was deleted here."""
        free = stored.uid not in self._taken and stored.game.kind == game.kind
        return free and not (stored.deleted and game.has_own_id)

    def _take(self, index: int, stored: StoredGame, *, corrected: bool = False) -> None:
        self._taken.add(stored.uid)
        self._matches[index] = Match(stored.uid, corrected)

    def _match_totals(self, by_scores: dict[tuple[date, Scores], list[StoredGame]]) -> None:
        for index, game, names in self._unmatched():
            if game.when and game.results:
                scores = _incoming_scores(game, names)
                for stored in by_scores.get((game.when.day, scores), ()):
                    if self._may_be_by_totals(game, stored) and scores_of(stored.game) == scores:
                        self._take(index, stored)
                        break

    def _may_be_by_totals(self, game: IncomingGame, stored: StoredGame) -> bool:
        return self._may_be(game, stored) and (game.only_totals or bool(stored.game.past_totals))

    def _match_sheets(self, by_table: dict[frozenset[str], list[StoredGame]]) -> None:
        """For games typed round by round with no id: the same sheet, or else one much like it."""
        for is_alike in (_continues_or_repeats, mostly_alike):
            for index, game, names in self._unmatched():
                if not (game.has_own_id or game.only_totals):
                    typed = game.game(names)
                    for stored in by_table.get(frozenset(names), ()):
                        same_day = not game.when or game.when.day == stored.when.day
                        if same_day and self._may_be(game, stored) and is_alike(stored.game, typed):
                            self._take(index, stored)
                            break

    def _ask_about_near_misses(
        self, by_scores: dict[tuple[date, Scores], list[StoredGame]], review: Review
    ) -> None:
        """Games that differ in the same way, as when a heading is corrected, are one question."""
        alike: dict[str, list[tuple[int, StoredGame, str]]] = defaultdict(list)
        for index, game, names in self._unmatched():
            for stored, key, how in self._near_misses(game, names, by_scores):
                self._taken.add(stored.uid)
                alike[key].append((index, stored, how))
                break
        for key, found in alike.items():
            _, first, how = found[0]
            which = f"A game of {full_date(first.when.day)} is"
            which = f"{count(len(found), 'game')} are" if found[1:] else which
            options = [("same", "The same, corrected"), ("another", "Another game")]
            # A night of Bid Whist has many games that differ in one score.
            ordered = dict(options[::-1] if first.game.has_partners else options)
            if review.ask("change", key, f"{which} here already, but {how}.", ordered) == "same":
                for index, stored, _ in found:
                    self._take(index, stored, corrected=True)

    def _near_misses(
        self,
        game: IncomingGame,
        names: list[str],
        by_scores: dict[tuple[date, Scores], list[StoredGame]],
    ) -> Iterator[tuple[StoredGame, str, str]]:
        """Each with its question's key, and how it differs."""
        if not (game.when and game.results):
            return
        day, scores, own_key = game.when.day, _incoming_scores(game, names), f"game:{game.uid[:8]}"
        keys = [(day, fewer) for fewer in _with_one_fewer(scores)]
        for key in (*keys, *((near, scores) for near in _days_near(day) if near != day)):
            for stored in by_scores.get(key, ()):
                if stored.deleted or not self._may_be_by_totals(game, stored):
                    continue
                here = scores_of(stored.game)
                if stored.when.day != day and here == scores:
                    yield stored, own_key, f"the file dates it {full_date(day)}"
                elif stored.when.day == day and (slip := _one_slip(here, scores)):
                    yield stored, slip[0] or own_key, slip[1]


def _continues_or_repeats(stored: AnyGame, typed: AnyGame) -> bool:
    same_start = bool(stored.rounds) == bool(typed.rounds)
    return same_start and compare(stored, typed) is not Comparison.DISAGREES


def _incoming_scores(game: IncomingGame, names: Sequence[str]) -> Scores:
    sides = defaultdict(set)
    for name, result in zip(names, game.results, strict=True):
        sides[result.column, result.total].add(name)
    return frozenset((frozenset(side), total) for (_, total), side in sides.items())


def _with_one_fewer(scores: Scores) -> list[Scores]:
    """Itself first. Two games that differ in one place have one of these in common."""
    return [scores, *(scores - {score} for score in sorted(scores, key=lambda s: sorted(s[0])))]


def _days_near(day: date) -> list[date]:
    days = [day, day - DAY, day + DAY]
    with suppress(ValueError):
        days.append(day.replace(month=day.day, day=day.month))
    return days


def _one_slip(here: Scores, there: Scores) -> tuple[str, str] | None:
    """A key, if other games could share the slip, and the slip in words."""
    ours, theirs = (
        [(" & ".join(sorted(side)), side, total) for side, total in scores]
        for scores in (here - there, there - here)
    )
    match ours, theirs:
        case [], [(name, _, _)]:
            return f"with:{name}", f"the file also has {name}"
        case [(name, _, _)], []:
            return f"without:{name}", f"the file lacks {name}"
        case [(name, _, was)], [(other, _, now)] if name == other:
            return "", f"the file gives {name} {now}, not {was}"
        case [(name, side, was)], [(other, new, now)] if was == now and len(side - new) == 1:
            return f"{other}-for:{name}", f"the file has {other} in place of {name}"
    return None
