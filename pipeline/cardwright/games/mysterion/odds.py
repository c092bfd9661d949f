"""The chance of winning a battle on the dice alone."""

from functools import cache

from cardwright.games.mysterion.fighters import D6, Fighter

#: Bots count cards in hand as extra WP, so the table runs past 20.
_MOST_WILL = 36


def win_chance(you: Fighter, foe: Fighter, extra_will: float = 0) -> float:
    """With each side's might and armor, and as if you had `extra_will` more WP, or your foe that many if negative."""
    if not (you.will and foe.will):
        return float(bool(you.will))
    yours, theirs = you.will + max(0, round(extra_will)), foe.will + max(0, round(-extra_will))
    return _table(you.might - foe.armor, foe.might - you.armor)[min(yours, _MOST_WILL)][min(theirs, _MOST_WILL)]


@cache
def _table(your_edge: int, their_edge: int) -> list[list[float]]:
    """`table[yours][theirs]`. Ties change nothing, so only the other rolls count."""
    margins = [(margin, (D6 - margin) / (D6 * (D6 - 1))) for margin in range(1, D6)]
    table = [[0.0] * (_MOST_WILL + 1)]
    for yours in range(1, _MOST_WILL + 1):
        row = [1.0]
        for theirs in range(1, _MOST_WILL + 1):
            chance = 0.0
            for margin, share in margins:
                chance += share * row[max(0, theirs - max(1, margin + your_edge))]
                chance += share * table[max(0, yours - max(1, margin + their_edge))][theirs]
            row.append(chance)
        table.append(row)
    return table
