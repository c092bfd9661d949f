"""Verbs that act on Souls on the battlefield."""

from __future__ import annotations

from typing import TYPE_CHECKING, Self

from pydantic import field_validator, model_validator

from cardwright.content.values import Invalid
from cardwright.games.miryiad.effects.filters import Choice, Picking, SoulFilter, Target, target_words
from cardwright.games.miryiad.effects.steps import VERBS, PlayerStep, SoulStep
from cardwright.games.miryiad.words.english import Voice
from cardwright.games.miryiad.words.grammar import Word, alternatives, production, terminal
from cardwright.games.miryiad.words.nouns import SOUL_KEYS, Things
from cardwright.games.miryiad.words.sentences import Deed

if TYPE_CHECKING:
    from cardwright.engine.decisions import Play
    from cardwright.games.miryiad.rules.costs import Purse
    from cardwright.games.miryiad.rules.resolution import Resolution
    from cardwright.games.miryiad.state import Player, Soul


@VERBS.add
class Destroy(SoulStep):
    """Destroy a Soul: its controller loses its Life Cost."""

    key = purpose = "destroy"
    removes = True

    def affect(self, run: Resolution, souls: list[Soul]) -> None:
        run.duel.destroy(souls)

    def words(self, voice: Voice) -> str:
        return f"destroy {target_words(self.target, voice)}"


@production("clause", '"destroy" some')
def _destroy(things: Things) -> Destroy:
    return Destroy(target=things.target())


@VERBS.add
class SendToDust(SoulStep):
    """Send a Soul to its owner's Dust. It is not destroyed."""

    key, purpose = "send_to_dust", "send to the Dust"
    removes = True

    def affect(self, run: Resolution, souls: list[Soul]) -> None:
        for soul in souls:
            run.duel.send_to_dust(soul)

    def words(self, voice: Voice) -> str:
        return f"send {target_words(self.target, voice)} to the Dust"


@production("clause", '"send" some "to the dust|to its/their owner\'s dust"')
def _send_to_dust(things: Things) -> SendToDust:
    return SendToDust(target=things.target())


@VERBS.add
class Sacrifice(PlayerStep, SoulFilter, Picking):
    """Send Souls that one controls to the Abyss. They are not destroyed. Players choose their own."""

    key = verb = "sacrifice"

    this: bool = False
    """Sacrifice this very Soul."""

    @model_validator(mode="after")
    def _this_alone(self) -> Self:
        if self.this and self.model_dump(exclude_defaults=True) != {"this": True}:
            raise Invalid("this Soul is sacrificed once, by its controller", "take out everything but `this`")
        return self

    def _candidates(self, run: Resolution, player: Player) -> list[Soul]:
        if self.this:
            return run.matching("this")
        return self.admitted_souls(run, [soul for soul in player.lanes if soul and soul is not run.spared])

    def act(self, run: Resolution, player: Player, count: int) -> Play[None]:
        for left in range(min(count, len(player.lanes)), 0, -1):
            souls = self._candidates(run, player)
            if not (soul := (yield from run.pick_soul(player, souls, left, "sacrifice", "leave", self))):
                return
            run.duel.sacrifice(soul)

    def reserve_for(self, run: Resolution, purse: Purse, player: Player, count: int) -> bool:
        return purse.claim([("leave", soul) for soul in self._candidates(run, player)], count)

    def what(self) -> str:
        return "this Soul" if self.this else self.some(self.souls)


terminal("SACRIFICE", "sacrifice/sacrifices")


@production("deed", "SACRIFICE so_many for_each")
def _sacrifice(verb: Word, things: Things, counted: Things | None) -> Deed:
    this, whose = things.take_if("itself", "this"), things.take_if("side", "yours", "their")
    chooser = things.take_if("choice", "yours", "their")
    things.on_the_battlefield()
    fields = things.picked(SOUL_KEYS, "sacrifice a Fire Soul")
    return Deed(verb, Sacrifice, {**fields, "this": bool(this)}, counted, (whose, chooser))


@VERBS.add
class Ready(SoulStep):
    """Make a Soul READY."""

    key = purpose = "ready"

    def changes(self, run: Resolution, soul: Soul) -> bool:
        return not soul.ready

    def affect(self, run: Resolution, souls: list[Soul]) -> None:
        for soul in souls:
            run.duel.turn_soul(soul, ready=True)

    def words(self, voice: Voice) -> str:
        return f"ready {target_words(self.target, voice)}"


@production("clause", "READY some")
def _ready(_: Word, things: Things) -> Ready:
    return Ready(target=things.target())


@VERBS.add
class MakeUsed(SoulStep):
    """Make a Soul USED."""

    key, purpose = "make_used", "make USED"

    def changes(self, run: Resolution, soul: Soul) -> bool:
        return soul.ready

    def affect(self, run: Resolution, souls: list[Soul]) -> None:
        for soul in souls:
            run.duel.turn_soul(soul, ready=False)

    def words(self, voice: Voice) -> str:
        return f"make {target_words(self.target, voice)} USED"


terminal("BECOMES", "becomes/become")
alternatives("position", "USED", "READY")


@production("clause", '"make" some position')
def _make(things: Things, position: Word) -> SoulStep:
    return (MakeUsed if position.text == "used" else Ready)(target=things.target())


@production("clause", "subject BECOMES position")
def _becomes(things: Things, verb: Word, position: Word) -> SoulStep:
    return _make(things.subject_of(verb), position)


@VERBS.add
class Flip(SoulStep):
    """Flip a face-down Soul face-up. Its controller pays its COST, and its ON FLIP triggers."""

    key, purpose = "flip", "flip face-up"

    def candidates(self, run: Resolution) -> list[Soul]:
        return [soul for soul in run.matching(self.target) if not soul.face_up]

    def affect(self, run: Resolution, souls: list[Soul]) -> Play[None]:
        for soul in souls:
            if soul.in_play() and not soul.face_up:  # the COST of one may take the next
                yield from run.flip(soul)

    def words(self, voice: Voice) -> str:
        return f"flip {target_words(self.target, voice)} face-up"


@VERBS.add
class FlipDown(SoulStep):
    """Flip a face-up Soul face-down. It keeps its position, its modifiers and what is attached to it."""

    key, purpose = "flip_down", "flip face-down"

    def candidates(self, run: Resolution) -> list[Soul]:
        return [soul for soul in run.matching(self.target) if soul.face_up]

    def affect(self, run: Resolution, souls: list[Soul]) -> None:
        for soul in souls:
            run.duel.flip_down(soul)

    def words(self, voice: Voice) -> str:
        return f"flip {target_words(self.target, voice)} face-down"


@production("clause", '"flip" some', '"flip" some FACE', '"turn" some FACE')
def _flip(things: Things, face: Word | None = None) -> SoulStep:
    target = things.target()
    down = face.text.endswith("down") if face else isinstance(target, Choice) and target.face == "up"
    return (FlipDown if down else Flip)(target=target)


@VERBS.add
class Attach(SoulStep):
    """Move this Soul out of its lane and onto another Soul, where only its GRAFT works."""

    key, purpose = "attach", "attach to"

    @field_validator("target")
    @classmethod
    def _one_other(cls, target: Target) -> Choice:
        if isinstance(target, str) or target.all or target.count > 1:
            raise Invalid("a Soul is attached to one other Soul", "give a choice of one, such as `{side: yours}`")
        return target.model_copy(update={"other": False})  # it goes without saying

    def candidates(self, run: Resolution) -> list[Soul]:
        return [soul for soul in run.matching(self.target) if soul is not run.soul] if run.matching("this") else []

    def affect(self, run: Resolution, souls: list[Soul]) -> None:
        assert run.soul
        run.host = souls[0]
        run.duel.graft(run.soul, run.host)

    def words(self, voice: Voice) -> str:
        assert isinstance(self.target, Choice)
        another = self.target.model_copy(update={"other": self.target.side != "enemy"})
        return f"attach this Soul to {target_words(another, voice)}"


@production("clause", '"attach this soul/card to|graft this soul/card to/onto" some')
def _attach(things: Things) -> Attach:
    return Attach(target=things.target())
