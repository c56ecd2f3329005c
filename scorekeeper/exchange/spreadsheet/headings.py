"""What the words of a heading, or of a row's label, mean. They are compared as `words`."""

import re
from functools import lru_cache

from scorekeeper.exchange.spreadsheet.cells import partners_in, words
from scorekeeper.exchange.spreadsheet.roles import Role
from scorekeeper.rules.names import LONGEST_NAME, tidy

_NUMBERED = r"(-(id|number|no|num|nr))?"
_POINTS = r"(scores?|points|pts)"
_DATE = r"(.*-)?(date|datum)(-.*)?"
_ROLES = {
    Role.TIME: r"(start-)?time|start|started(-at)?",
    Role.NAME: r"(player-)?names?|(player|name|team|side|pair|partner)(-(\d+|[ab]))?(-names?)?|"
    r"partners|(home|away|winning|losing)-(team|side|pair|player)|losers?",
    Role.ROUND_SCORE: rf"(round|hand|deal)-{_POINTS}",
    Role.SCORE: rf"((game|final)-)?{_POINTS}|total(-{_POINTS})?|final(-total)?",
    Role.RUNNING_TOTAL: rf"(running|cumulative)(-(total|{_POINTS}))?|total-so-far",
    Role.GAME_NUMBER: rf"game-(id|number|no|num|nr)|(match|session|table){_NUMBERED}",
    Role.ROUND: rf"(round|hand|deal|half|rd|rnd){_NUMBERED}",
    Role.GAME: r"game(-type|-name)?|type|variant|rules",
    Role.WINNER: r"winners?|won(-by)?|who-won|champion",
    Role.NOTE: r"(game-)?notes?|remarks?|comments?|venue|location|where|place",
}
# These head names only beside a column of scores.
_SIDES = r"who|home|away|us|them|we|they|opponents?"
_FIRST_NAMES = r"((first|given)-?|fore)?name|player"
_SURNAMES = r"surname|(last|family)-?name"
_SEATS = r"n-?s|e-?w|north-south|east-west"
_PLACES = r"place|rank|position|pos|result"
_ROW_NUMBERS = r"id|no|num|nr|number"
_START = r"(.*-)?(start|started|played)(-.*)?"
_SUMMARY = (
    rf"((grand|sub|running|season|game|final)-?)?(totals?|sum|averages?|avg)(-{_POINTS})?|"
    r"mean|overall|(games-)?(wins|won|played)|(highest|lowest|worst)(-score)?|best-score"
)
_ROUND_LABEL = r"(round|hand|deal|rd|r)-\d+"
_GAME_LABEL = r"(game|match|night|week|wk|g)-\d+"
_SCORE_ENDING = re.compile(r"(?<=\w)(['’]s)?([ _]+(?i:score|points|pts|total)|Score|Points|Total)$")
_NAME = re.compile(r"[^\W\d_](?:[^\W\d_]|[ .'’-])*( \(\d+\))?")
_MOST_WORDS_IN_A_NAME = 3


def _set_of(text: str) -> frozenset[str]:
    return frozenset(text.split())


# A heading made of these is about the game, and is no player.
_NOBODYS = _set_of(
    """year yr week wk month day season number no num nr id index count total totals sum average avg
    mean median round rounds hand hands players games place rank position pos margin difference diff
    gap spread minimum maximum minutes mins time duration length bid bids tricks taken wins losses
    cards highest lowest winning losing winner loser bostons trump trumps played date table game"""
)
# One with any of these might be either.
_NOT_PLAINLY_NAMES = _set_of(
    """best worst high low top won lost made pot stake kitty money cost paid bonus penalty target
    result books dealer lead score scores points pts final all both other team side pair player
    name us them we they home away for against"""
)
_SMALL_WORDS = _set_of("of the in per s")
# Beside a column of scores these explain it, and change nothing.
_HOW_IT_WAS_PLAYED = _set_of("won lost made books final dealer player team")
# What else a workbook's tab may hold, in the very shape of whist scores.
_SOMETHING_ELSE = _set_of(
    """scrabble rummy rummikub gin hearts spades bridge canasta crib cribbage euchre poker uno phase
    yahtzee boggle darts golf bowling quiz subs fees dues kitty money paid winnings accounts running
    cumulative standings averages handicaps attendance bids tricks"""
)
_MEASURES = _set_of("score scores points bid bids tricks made missed won taken")


def _is(pattern: str, cell: str) -> bool:
    return bool(re.fullmatch(pattern, words(cell)))


def _words_in(cell: str) -> set[str]:
    return set(words(cell).split("-")) - _SMALL_WORDS - {""}


@lru_cache(maxsize=4096)
def role_headed(heading: str) -> Role | None:
    if _is(_DATE, heading):
        return Role.DATE
    # Capitals hide where the words of PLAYERNAME join.
    joined_or_not = {role: pattern.replace("-", "-?") for role, pattern in _ROLES.items()}
    return next((role for role, pattern in joined_or_not.items() if _is(pattern, heading)), None)


def may_head_a_side(heading: str) -> bool:
    return _is(_SIDES, heading)


def heads_first_names(heading: str) -> bool:
    return _is(_FIRST_NAMES, heading)


def heads_surnames(heading: str) -> bool:
    return _is(_SURNAMES, heading)


def heads_a_total_of_points(heading: str) -> bool:
    """Beside numbered rounds, that is the total so far."""
    return _is(f"total-?{_POINTS}", heading)


def heads_places(heading: str) -> bool:
    return _is(_PLACES, heading)


def heads_row_numbers(heading: str) -> bool:
    return heading == "#" or _is(_ROW_NUMBERS, heading)


def means_the_start(heading: str) -> bool:
    return _is(_START, heading)


def mentions_points(heading: str) -> bool:
    return any(_is(_POINTS, word) for word in _words_in(heading))


def is_about_the_game(heading: str) -> bool:
    """Such as Year, or Number of rounds."""
    said = _words_in(heading)
    return heading == "#" or (bool(said & _NOBODYS) and said <= _NOBODYS | _NOT_PLAINLY_NAMES)


def explains_a_score(heading: str) -> bool:
    """Such as Bid, or Tricks won."""
    said = _words_in(heading)
    return heading == "#" or (bool(said) and said <= _NOBODYS | _HOW_IT_WAS_PLAYED)


def player_headed(heading: str) -> str:
    """Ann, from "Ann" or "Ann’s score"."""
    return tidy(_SCORE_ENDING.sub("", heading))


@lru_cache(maxsize=4096)
def could_head_a_player(heading: str) -> bool:
    """Or a pair."""
    names = partners_in(player_headed(heading))
    return all(map(_could_be_a_name, names)) and not _is(_SEATS, heading)


def _could_be_a_name(text: str) -> bool:
    plain = len(text) <= LONGEST_NAME and len(text.split()) <= _MOST_WORDS_IN_A_NAME
    reserved = _words_in(text) & (_NOBODYS | _NOT_PLAINLY_NAMES)
    return plain and bool(_NAME.fullmatch(text)) and not reserved


@lru_cache(maxsize=4096)
def is_a_summary(label: str) -> bool:
    return _is(_SUMMARY, label)


@lru_cache(maxsize=4096)
def mentions_a_summary(label: str) -> bool:
    """Best is also a surname."""
    return bool(_words_in(label) & {"total", "totals", "average", "avg"}) or words(label) == "best"


def suggests_something_else(tab: str) -> bool:
    return bool(_words_in(tab) & _SOMETHING_ELSE)


def is_a_measure(label: str) -> bool:
    """Such as Bid or Score, where each has a row to itself."""
    return words(label) in _MEASURES


def names_a_round(label: str) -> bool:
    return _is(_ROUND_LABEL, label)


def names_a_game(label: str) -> bool:
    return _is(_GAME_LABEL, label)


def whose(heading: str) -> str:
    """What ties a score to its name: "home" in both "Home team" and "Home score"."""
    general = r"scores?|points|pts|total|team|player|side|pair|names?|s"
    said = [word for word in words(heading).split("-") if not re.fullmatch(general, word)]
    return re.sub(r"^(win|los)\w+", r"\1", "-".join(said))
