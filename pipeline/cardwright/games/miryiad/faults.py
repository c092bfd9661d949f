"""The faults that only Miryiad's cards can have: with QUICK and negation, with ITEMs, and in a COST."""

import re

from cardwright.content.model import Card
from cardwright.diagnostics import Severity
from cardwright.english import tree
from cardwright.english.checks import CardChecker
from cardwright.english.entries import Headed, Words
from cardwright.english.faults import NEVER_FIRES, THIS, Fault, FaultFinder, Site, Traits, acted_on
from cardwright.english.vocabulary import Heading

_SPECIAL = frozenset(("quick", "item"))
#: The verbs that answer something, with what they answer.
_RESPONSES = {
    "negate {card}": "a Wits can negate it",
    "copy {card}": "a Wits can copy it",
    "negate the attack": "an attack can negate it",
}
_REMOVALS = ("destroy {cards}", "{player} sacrifice {card}")


def says_this_soul(text: str) -> bool:
    """In quotes, those words are about the Soul that is given the line."""
    return "this soul" in " ".join(re.sub('["“][^"“”]*["”]', "", text).lower().split())


class MiryiadFaults(FaultFinder):
    def traits(self, card: Card) -> Traits:
        if card.kind != "wits":
            return self.best_traits(card.kind)
        terms = _SPECIAL.intersection(card.fields.get("types") or ())
        return Traits("wits", "item" in terms, "item" in terms, terms)

    def best_traits(self, kind: str) -> Traits:
        return Traits(kind, True, True, _SPECIAL) if kind == "wits" else Traits(kind, True, False)

    def has_host(self, heading: Heading, card: Traits) -> bool:
        return card.attached and heading.sort != "cost"

    def never_stays(self, site: Site) -> Fault:
        message = f"`{site.heading.key}` never holds on a Wits that is not an ITEM"
        return Fault(NEVER_FIRES, message, "add `item` to its `types`, or use `do`")

    def host_hint(self) -> str:
        return "what holds for the host goes under a Soul's `graft`, or an ITEM's `static`"

    def aim_hint(self, site: Site) -> str:
        return "aim it at `host`" if site.has_host else "aim it at a choice of Soul, such as `{side: yours}`"

    def node_fault(self, node: tree.Node, site: Site) -> Fault | None:
        if isinstance(node, tree.Act) and node.verb in _RESPONSES:
            return _response_fault(node, site)
        if isinstance(node, tree.If) and site.card.attached and _is_an_answer(node, site):
            hint = "put it under `static` if it is to happen while the ITEM is attached"
            return Fault("card/bad-words", "on an ITEM, `When …` could be when to play it, or what it does later", hint)
        if THIS in acted_on(node) and (why := self._why_no_this(node, site)):
            return self.not_this("be the target", why, site, "take it out" if isinstance(node, tree.Attach) else None)
        return super().node_fault(node, site)

    def _why_no_this(self, node: tree.Node, site: Site) -> str | None:
        # Words can speak of `this card` wherever it is. In a step, `this` is a Soul in its lane.
        in_steps = isinstance(site.entry, Headed) and not isinstance(site.entry.do, Words)
        if site.card.kind != "soul":
            attaches = isinstance(node, tree.Attach) and not site.card.attached
            wrong = in_steps or attaches or says_this_soul(site.entry.line.text)
            return f"it is {self.a_kind(site.card.kind)}, not a Soul" if wrong else None
        if in_steps and (site.heading.gone or site.heading.attached):
            return "it has left its lane by then"
        leaves = isinstance(node, tree.Move | tree.Attach) or (isinstance(node, tree.Act) and node.verb in _REMOVALS)
        return "a COST is paid with other cards" if leaves and site.heading.sort == "cost" else None


def _is_an_answer(step: tree.If, site: Site) -> bool:
    """The steps of a Wits that start with `When` say what it can be played in answer to."""
    is_first = site.heading.key == "do" and site.effect.steps[0] is step
    return is_first and site.entry.line.text.lower().startswith("when")


def _response_fault(act: tree.Act, site: Site) -> Fault | None:
    if site.heading.key == "do":
        hint = None if "quick" in site.card.terms else "add `quick` to its `types`"
    elif site.heading.sort == "ability" and act not in tree.walk(site.effect.cost):
        hint = None if "quick" in site.effect.flags else "write `ability: {quick: true, do: …}`"
    else:  # a trigger can stop an attack, but a Wits is answered only in its window
        hint = "move it to a QUICK Wits or a QUICK ability" if act.arguments else None
    if hint is None:
        return None
    severity: Severity = "error" if act.verb == "negate {card}" else "warning"
    return Fault(NEVER_FIRES, f"only a QUICK response to {_RESPONSES[act.verb]}", hint, severity=severity)


class MiryiadChecker(CardChecker):
    card_kinds = ("soul", "wits")
    attach_hint = "give it a way to, such as `ability: [attach: {side: yours}]`"

    def check_has_effect(self, card: Card, traits: Traits) -> None:
        if "item" in traits.terms and self.does_nothing(card):
            message = f"the ITEM `{card.name}` has no effect"
            hint = "give it a `static` effect, such as `The equipped Soul gains +500 ATTACK.`"
            self.problems.warning("card/no-effect", message, card.origin.place("name"), hint)
