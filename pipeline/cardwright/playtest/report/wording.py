"""The words and numbers that the terminal and the page share."""

from collections.abc import Iterable, Mapping

from cardwright.diagnostics import counted, listed
from cardwright.playtest.statistics import Difference, Rate

CAVEAT = "These are bots' results. Bots do not plan or bluff, so take them as leads to try with people."


def percent(share: float) -> str:
    return f"{share:.1%}"


def rate(share: Rate) -> str:
    return percent(share.value) if share else "-"


def interval(share: Rate) -> str:
    return f"{share.low * 100:.1f} to {share.high * 100:.1f}" if share else "-"


def signed(value: float, is_share: bool = True) -> str:
    """A difference; of shares, in percentage points."""
    return f"{value * 100:+z.1f}" if is_share else f"{value:+z,.2f}"


def spread(difference: Difference, is_share: bool = True) -> str:
    return f"{signed(difference.low, is_share)} to {signed(difference.high, is_share)}"


def level(value: float, is_share: bool) -> str:
    return percent(value) if is_share else f"{value:,.2f}"


def sentence(words: str) -> str:
    return words[:1].upper() + words[1:]


def setting(games: int, bots: Iterable[str], seed: int, rulings: Mapping[str, str]) -> str:
    """`2,000 games, greedy bots, seed 1`, and any rulings that the run changed."""
    changed = [f"{name}={value}" for name, value in rulings.items()]
    return ", ".join([counted(games, "game"), f"{listed(dict.fromkeys(bots))} bots", f"seed {seed}", *changed])
