"""Words that the machine does not run."""

from cardwright.machine.runtime.secrets import message, say
from cardwright.machine.runtime.state import State

_NOT_RUN = message("these words of {0}'s {1} are not run: {2}", "player", "card", "word")


def pass_over(s: State, you: int, this: int, words: str) -> bool:
    say(s, _NOT_RUN, (you, this, words), -1)
    return False
