"""The options under `rulings:`, where the rulebook is silent or says two things."""

from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator, Field

from cardwright.content.values import ANY_CASE, Model

PLAYERS = range(2, 6)
FULL_WILL = 20
_LIMITS = dict.fromkeys(PLAYERS, 8)

PlayerCount = Annotated[int, Field(ge=PLAYERS[0], le=PLAYERS[-1])]
Limit = Annotated[int, Field(ge=1)]


def _for_every_count(value: Any) -> Any:
    return dict.fromkeys(PLAYERS, value) if isinstance(value, str | int) else value


class Rulings(Model):
    """How Mysterion is played where its rulebook leaves room."""

    enforcer_limit: Annotated[
        dict[PlayerCount, Limit],
        BeforeValidator(_for_every_count, json_schema_input_type=dict[str, Limit] | Limit),
        AfterValidator(lambda limits: _LIMITS | limits),
    ] = _LIMITS
    """How many black dots make everyone lose: one number, or a table by player count such as `{4: 9, 5: 10}`."""
    lost_duel: Annotated[Literal["owner_keeps", "black_dot"], ANY_CASE] = "owner_keeps"
    """What becomes of a space when its challenger loses the duel."""
    sanctuary_heals: Annotated[int, Field(ge=0, le=FULL_WILL)] = 0
    """WP regained for ending a turn on a sanctuary."""
    starting_hand: Annotated[int, Field(ge=0, le=20)] = 0
    """Cards that each player draws from the Mysterion pile at setup."""
    events: Annotated[Literal["each_round", "never"], ANY_CASE] = "each_round"
    """Whether rounds start with an Event, from round two on."""
    teams: Annotated[int, Field(ge=2, le=PLAYERS[-1])] = PLAYERS[-1]
    """How many teams the seats are dealt into: 2 sets p1, p3 and p5 against p2 and p4. With 5, all play alone."""
