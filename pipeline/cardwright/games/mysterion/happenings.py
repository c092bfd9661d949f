"""What the log can say."""

from cardwright.engine.events import Happening

STARTS = Happening("{seat} starts at {0}")
ROLLS_FOR_ORDER = Happening("{seat} rolls {0} for turn order")
ORDER = Happening("the turn order is {0}")
TURN = Happening("turn {0}: {seat}")
EVENT = Happening("a new round begins, with the Event {0}", tally="drawn")
POOL = Happening("{0} joins the Challenge Pool", tally="drawn")
RESHUFFLED = Happening("the discards are shuffled into the {0} pile")
DRAWS = Happening("{seat} draws {0}", public="{seat} draws a card", tally="drawn")
DISCARDS = Happening("{seat} discards {0}")

ROLLS_TO_MOVE = Happening("{seat} rolls {0}, and may move up to {1}")
MOVES = Happening("{seat} moves to {0}")
RETREATS = Happening("{seat} retreats to {0} with {1} WP")
RESTS = Happening("{seat} rests, and has {0} WP")

CHALLENGES = Happening("{seat} challenges for {0}")
DEFENDS = Happening("{seat} comes to defend {0}")
DUELS = Happening("{seat} duels {0} for {1}")
FACES = Happening("{seat} faces {0}, which has {1} WP", tally="played")
FACES_NO_CARD = Happening("{seat} faces an Enforcer with no card, which has {0} WP")
ENFORCER = Happening("the Enforcer is {0}", tally="drawn")
SENDS = Happening("{seat} sends {0} forward", tally="played")
ROLLS = Happening("{0} rolls {1} and {2} rolls {3}")
CASTS = Happening("{seat} uses {0}", tally="played")
EFFECT = Happening("{0}, for {seat}: {1}", tally="fired")
DICE = Happening("the dice now show {0} and {1}")
WILL = Happening("{0} now has {1} WP")
HIT = Happening("{0} takes {1} damage, and has {2} WP")
LAST_STAND = Happening("both sides fall, so {0} holds on with 1 WP")
WINS_BATTLE = Happening("{0} wins the battle")

CLAIMS = Happening("{seat} claims {0}")
BLACK_DOT = Happening("a black dot is put on {0}")
CLEANSES = Happening("{seat} takes the black dot off {0}")

PROPOSES = Happening("{seat} proposes a trade with {0}")
OFFERS = Happening("{seat} offers {0}")
TRADED = Happening("{seat} and {0} trade")
NO_TRADE = Happening("{seat} declines the trade")

MAJORITY = Happening("{0} spaces are a majority: the game goes to {1}")
OVERRUN = Happening("the Enforcers hold {0} spaces: everyone loses")
