"""What the log can say."""

from typing import NamedTuple

from cardwright.engine.events import Happening


class ToSoul(NamedTuple):
    """Something that happens to a Soul, whose name the other seat does not see while it is face-down."""

    face_up: Happening
    face_down: Happening


def _to_soul(words: str) -> ToSoul:
    """The first two details are the Soul's card and lane."""
    named = f"{{seat}}'s {{0}} ({{1}}) {words}"
    return ToSoul(Happening(named), Happening(named, f"{{seat}}'s face-down Soul ({{1}}) {words}"))


ROLLS = Happening("{seat} rolls {0}")
GOES_FIRST = Happening("{seat} goes first")
TURN = Happening("turn {0}: {seat} has {1} SP")
ENDS_TURN = Happening("{seat} ends the turn")
WINS_BY_ATTACK = Happening("{seat} wins with a direct attack in Final Stand")
WINS_ON_LIFE = Happening("both decks are empty: {seat} wins with {0} Life against {1}")
DRAWN_GAME = Happening("both decks are empty: it is a draw at {0} Life each")
ENDLESS = Happening("effects set each other off without end, so the game is unfinished")

DRAWS = Happening("{seat} draws {0}", "{seat} draws a card", tally="drawn")
FINDS = Happening("{seat} takes {0} from the deck", tally="drawn")
SHUFFLES = Happening("{seat} shuffles the deck")
MILLS = Happening("{seat} mills {0}")
DISCARDS = Happening("{seat} discards {0}")
RECOVERS = Happening("{seat} returns {0} from the {1} to the hand")
LOSES_LIFE = Happening("{seat} loses {0} Life, and has {1} left")
HEALS = Happening("{seat} heals {0} Life, and has {1}")
LIFE_DESTROYED = Happening("{seat}'s Life card {0} is destroyed")
FINAL_STAND = Happening("{seat} is in Final Stand")
HAS_SP = Happening("{seat} now has {0} SP")

PLAYS_SOUL = Happening("{seat} plays {0} to the {1} lane", tally="played")
SETS_SOUL = Happening("{seat} plays {0} face-down to the {1} lane", "{seat} plays a face-down Soul ({1})", "played")
RETURNS = Happening("{seat}'s {0} returns to the {1} lane")
FLIPPED_UP = Happening("{seat}'s {0} ({1}) is flipped face-up")
DESTROYED = Happening("{seat}'s {0} ({1}) is destroyed")
SACRIFICED = Happening("{seat} sacrifices {0} ({1})")
FLIPPED_DOWN = _to_soul("is flipped face-down")
READIED = _to_soul("becomes READY")
MADE_USED = _to_soul("becomes USED")
TO_DUST = _to_soul("goes to the Dust")
TO_HAND = _to_soul("returns to the hand")
MODIFIED = _to_soul("gets {2:+} ATTACK and {3:+} Life Cost {4}")
HOSTS = _to_soul("has {2} attached to it")
DETACHED = Happening("{seat}'s {0} has lost its host, and goes to the Abyss")

ATTACKS = Happening("{seat}'s {0} attacks down the {1} lane")
DEFENDS = Happening("{seat}'s {0} defends")
COMBAT = Happening("{0} has {1} ATTACK against the {3} of {2}")
DIRECT_ATTACK = Happening("{seat}'s {0} attacks directly, with a Life Cost of {1}")
ATTACK_ENDS = Happening("the attack ends with no damage")

PLAYS_WITS = Happening("{seat} plays {0}", tally="played")
USES = Happening("{seat} uses the ability of {0}")
RESOLVES = Happening("{seat}'s {0} resolves", tally="fired")
TRIGGERS = Happening("{seat}'s {0}: {1}", tally="fired")
HOLDS = Happening("the {1} of {seat}'s {0} holds", tally="fired")
PAYS_COST = Happening("{seat} pays the COST of {0}", tally="fired")
CANNOT_PAY = Happening("{seat} cannot pay the COST of {0}")
WITS_TO_DUST = Happening("{seat}'s {0} goes to the Dust")
NEGATED = Happening("{seat}'s {0} is negated")
DECLINES = Happening("{seat} declines")
NOT_RUN = Happening("these words of {seat}'s {0} are not run: {1}")
