"""What the log of a match can say."""

from cardwright.engine.events import Happening

CHOSE_ASPECT = Happening("{seat} is {0}")
DREW = Happening("{seat} draws {0}, {1}", public="{seat} draws a card", tally="drawn")
INFLUENCED = Happening("{seat} lays {0} from their hand as an Influence", tally="played")
TOOK = Happening("{seat} takes {0} from the spread as an Influence")
LOST_INFLUENCE = Happening("{seat} discards the Influence {0}")

SPREAD_BEGAN = Happening("spread {0}: {seat} is the Teller")
CONTRIBUTED = Happening("{seat} contributes {0}, {1}", public="{seat} contributes a card", tally="played")
FILLED = Happening("the deck adds {0} to the spread")
REVEALED = Happening("card {2} is {0}, {1}")

PASSED = Happening("{seat} passes")
ACTED = Happening("{seat} acts")
ACTED_WITH = Happening("{seat} acts, inspired by {0}")
DECLINED = Happening("{seat} finds that {0} does not fit the story")
ROLLED = Happening("{seat} rolls {0} + {1}: {2}")
NOBODY_ACTED = Happening("nobody has acted on {0}")
TURNED = Happening("{0} is {1}")
TOKEN_PLACED = Happening("an Ichor's Clutch token is placed on it, leaving {0}")
TOKEN_DISCARDED = Happening("an Ichor's Clutch token is discarded, leaving {0}")

MIRI_TRIUMPHED = Happening("The Miri triumphs: tile {0} turns to its Miri face")
ICHOR_TRIUMPHED = Happening("Ichor triumphs: tile {0} turns to its Ichor face")
NO_TRIUMPH = Happening("neither force triumphs")
LOST = Happening("Ichor keeps {0}")

DECKED_OUT = Happening("a card is due, and the deck is empty")
LAST_CARD_DRAWN = Happening("the last card of the deck is drawn")
MIRI_WON = Happening("The Miri wins, and {seat} tells the Epilogue")
ICHOR_WON = Happening("Ichor wins, and {seat} tells the Epilogue")
EPILOGUE_CARD = Happening("the Epilogue shows {0}, {1}")
