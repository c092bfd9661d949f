"""Set phrases that stand for plainer words, which are read in their place."""

from functools import cache

from cardwright.english.parser.tokens import Phrases, Tokens, add_phrase, spellings

_IDIOMS = {
    "can/may attack (your) (opponent) directly|is/are unblockable": "can not be blocked",
    "is/are indestructible": "can not be destroyed",
    "is/are immune (to) (damage)": "can not take damage",
    "does/do not cost (any)": "costs no",
    "if that/this kills/destroys it ,|if it dies/died ,": "if it is dead ,",
    "the activation of (a)": "a",
    "damage from all/any source/sources": "damage",
    "regardless of who controls it/them|on both/either side/sides of the field/battlefield/board": "in play",
    "neither/no player can/may": "players can not",
    "destroyed by/in battle/combat or (by) (card) effect/effects": "destroyed",
    "destroyed by/in this/that battle/combat": "destroyed in combat this combat",
    "discarded from your hand": "discarded",
    "'s position/lane/place with": "with",
    "instead of sending/putting it to/into/in": "instead of",
    "the attacking player": "the active player",
    "after the/this attack": "after combat",
    "rearrange/reorder them (in) (any) (order)": "put them back in any order",
    "milled from your/the/a deck": "milled",
    "neither (of) (them) can/may": "they can not",
    "declare/make more than one/1 attack": "attack more than once",
    "push/slide/shift": "move",
    "until combat/battle ends|until the/this combat/battle/attack ends": "this combat",
    "until (the) end of (the/this) battle": "this combat",
    "without losing (any) life": ". you lose no life",
    "also damages the minions next to whomever/whoever it/this attacks": (
        "whenever this attacks a minion , deal damage equal to this minion 's attack to each minion next to that minion"
    ),
    "'s direct attacks deal": "deals",
    "damage on/with/in (a) direct attack/attacks|damage when attacking directly": "damage",
    "does not become used when/after it attacks|does not become used when/after attacking"
    "|stays/remains ready when/after it attacks|stays/remains ready when/after attacking": (
        "becomes ready whenever it attacks"
    ),
    "left most|far left": "leftmost",
    "right most|far right": "rightmost",
    "for the duration of the/this combat/battle/attack": "this combat",
    "if this soul survives ,|if this (soul/card) survives the/this combat/battle ,": (
        "after combat , if this is in play ,"
    ),
    "the player with more|the player with the highest/higher/greatest|the player who has/controls more"
    "|the player who has/controls the most": "the player with the most",
    "the player with less/fewer|the player with the lowest/lower/least|the player who has/controls less/fewer"
    "|the player who has/controls the fewest/least": "the player with the fewest",
    "only when/after your opponent attacks|only when/after your opponent declares an attack"
    "|only when/after an enemy/opposing soul attacks": "only if your opponent controls an attacking card",
    "only in response to an attack|only during an attack": "only if there is an attacking card",
    "(back) to life with": "to play with",
    "to full .": "to full health .",
    "has/have its/their effects/abilities negated|'s effects/abilities are negated": "loses all effects",
    "can/may attack again (this) (turn)": "becomes ready",
    "excavate": "reveal",
    ", also": ", then",
    "of yours": "you control",
    "[ your turn ]": "during your turn ,",
    "[ opponent 's turn ]": "during your opponent 's turn ,",
}


@cache
def _idioms() -> Phrases:
    phrases: Phrases = {}
    for pattern, meaning in _IDIOMS.items():
        for words in spellings(pattern):
            add_phrase(phrases, words, meaning.split())
    return phrases


def plainly(tokens: Tokens) -> Tokens:
    """Each word that is put in has the place of the whole phrase."""
    phrases, (words, numbers, spans) = _idioms(), tokens
    for start in range(len(words) - 1, -1, -1):
        node, at, found = phrases.get(words[start]), start, None
        while node is not None:
            at += 1
            found = (at, node[None]) if None in node else found
            node = node.get(words[at]) if at < len(words) else None
        if found:
            end, plain = found
            spans[start:end] = [(spans[start][0], spans[end - 1][1])] * len(plain)
            words[start:end], numbers[start:end] = plain, [1 if word == "a" else None for word in plain]
    return tokens
