"""Words that the machine does not run. Where people play, it stops for them to carry the words out."""

from cardwright.machine.runtime.choices import MoveForm
from cardwright.machine.runtime.secrets import message, say
from cardwright.machine.runtime.state import Prompt, State, suspend

DONE = (MoveForm(("done",)),)
_NOT_RUN = message("these words of {0}'s {1} are not run: {2}", "player", "card", "word")
_BY_HAND = message("these words of {0}'s {1} are carried out by hand: {2}", "player", "card", "word")
_FINISHED, _NOTHING = message("{0} is done", "player"), message("{0} changes nothing", "player")


def pass_over(s: State, you: int, this: int, words: str) -> bool:
    # A bot's trials have no log, and never stop here.
    if not s.by_hand or s.log is None or not you:
        say(s, _NOT_RUN, (you, this, words), -1)
        return False
    say(s, _BY_HAND, (you, this, words), -1)
    s.unwound.append((_go_on, (you, len(s.log))))
    return suspend(s, you, (DONE,), Prompt("carry this out by hand: {0}", (words,), DONE, source=this))


def _go_on(s: State, you: int, told: int) -> bool:
    say(s, _FINISHED if len(s.log or ()) > told else _NOTHING, (you,))
    return False
