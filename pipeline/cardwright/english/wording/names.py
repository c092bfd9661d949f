"""What a game calls its things, and what one effect calls the things that it points back to."""

from collections.abc import Iterator
from itertools import cycle
from string import ascii_uppercase
from typing import NamedTuple

from cardwright.diagnostics import listed
from cardwright.english import tree
from cardwright.english.vocabulary import Parameter, Vocabulary
from cardwright.english.wording.clauses import Noun, plural

_PLAYER, _CARD = Parameter("player", "player"), Parameter("card", "card")
#: The parameters of the events that every game has.
BUILT_IN: dict[str, tuple[Parameter, ...]] = {
    **dict.fromkeys((tree.TURN_STARTS, tree.TURN_ENDS), (_PLAYER,)),
    **dict.fromkeys((tree.ENTERS_PLAY, tree.LEAVES_PLAY, tree.TARGETED), (_CARD,)),
    tree.GOES_TO: (_CARD, Parameter("zone", "zone"), Parameter("from", "zone")),
}


class Referent(NamedTuple):
    """Something that has a `name` in the tree."""

    #: `Soul`, `player` or `number`.
    noun: str
    plural: bool = False
    #: The kinds of the cards, and the player from whose pile they come, where those are known.
    kinds: tuple[str, ...] = ()
    owner: tree.Who | None = None

    def could_be(self, other: "Referent") -> bool:
        """Whether `that …` might be taken for the other."""
        if {self.noun, other.noun} & {"player", "number"}:
            return self.noun == other.noun
        return self.plural == other.plural and (not self.kinds or not other.kinds or self.kinds == other.kinds)


def is_single(select: tree.Select) -> bool:
    """Only one card can face another."""
    facing = (test for test in select.filter.where if isinstance(test, tree.Related) and test.relation == "facing")
    return select.count is None and not select.up_to and any(test.other == tree.This() for test in facing)


class GameNames:
    def __init__(self, vocabulary: Vocabulary, effect: tree.Effect, kind: str | None, notes: bool) -> None:
        self.vocabulary, self.effect, self.kind, self.notes = vocabulary, effect, kind, notes
        nodes = list(tree.walk(effect))
        introduced = [found for node in nodes for found in self._introduced(node)]
        used = {
            node.name for node in nodes if isinstance(node, tree.Them | tree.Rest | tree.ThatPlayer | tree.ThatMany)
        }
        self._referents = {name: referent for name, referent in introduced if name in used}
        # `that Soul` will do only where there is no other that it could be.
        self._letters: dict[int, str] = {}
        letters, unknowns = cycle(ascii_uppercase[:20]), cycle("XYZ")
        for name, referent in self._referents.items():
            if referent.noun == "number":
                self._letters[name] = next(unknowns)
            elif any(referent.could_be(other) for its_name, other in introduced if its_name != name):
                self._letters[name] = next(letters)

    def _introduced(self, node: tree.Node) -> Iterator[tuple[int, Referent]]:
        match node:
            case tree.Select(filter=among, count=count, name=name) if count or node.up_to or name:
                several = count != tree.ONE and not is_single(node)
                yield name, Referent(self.kinds_noun(among.kinds), several, among.kinds, self._pile_owner(among))
            case tree.Top(count=count, name=name):
                yield name, Referent("card", count != tree.ONE or node.until is not None, owner=node.whose)
            case tree.Create(count=count, name=name):
                yield name, Referent("token", count != tree.ONE)
            case tree.Act(name=name) if name:
                yield name, Referent("card", tree.ONE not in dict(node.arguments).values())
            case tree.Players(name=name) if name:
                yield name, Referent("player")
            case tree.Remember(name=name):
                yield name, Referent("number")
            case tree.ForEach(of=tree.Players() | tree.Controller() | tree.Owner() | tree.ThatPlayer(), name=name):
                yield name, Referent("player")
            case tree.ForEach(of=of, name=name):
                yield name, Referent(self.kinds_noun(of.filter.kinds if isinstance(of, tree.Select) else ()))
            case tree.Event():
                types, given = {each.name: each for each in self.parameters(node.verb)}, dict(node.arguments)
                for key, name in node.names:
                    parameter, argument = types.get(key, _CARD), given.get(key)
                    kinds = argument.filter.kinds if isinstance(argument, tree.Select) else ()
                    card = self.kinds_noun(kinds or ((parameter.of,) if parameter.of else ()))
                    yield name, Referent(parameter.type if parameter.type in ("player", "number") else card)

    def _pile_owner(self, among: tree.Filter) -> tree.Who | None:
        zones = self.vocabulary.zones
        in_pile = any(zone in zones and not zones[zone].in_play for zone in among.zones)
        return among.whose if in_pile and among.whose in (tree.YOU, tree.OPPONENT) else None

    def owner_of(self, cards: tree.Cards) -> tree.Who | None:
        """The player from whose pile they come, if that is known."""
        if isinstance(cards, tree.Them | tree.Rest):
            return self._referents[cards.name].owner if cards.name in self._referents else None
        if isinstance(cards, tree.Select):
            return self.owner_of(cards.filter.among) if cards.filter.among else self._pile_owner(cards.filter)
        return cards.whose if isinstance(cards, tree.Top) and cards.whose in (tree.YOU, tree.OPPONENT) else None

    def kind_of(self, cards: tree.Cards) -> str | None:
        kinds = cards.filter.kinds if isinstance(cards, tree.Select) else ()
        if isinstance(cards, tree.Them) and cards.name in self._referents:
            kinds = self._referents[cards.name].kinds
        return self.kind if cards == tree.This() else kinds[0] if len(kinds) == 1 else None

    def parameters(self, verb: str) -> tuple[Parameter, ...]:
        verbs = self.vocabulary.verbs
        return verbs[verb].parameters if verb in verbs else BUILT_IN.get(verb, ())

    def tagged(self, noun: Noun, name: int) -> Noun:
        """The first mention of something that is pointed back to."""
        return noun._replace(text=f"{noun.text} [{self._letters[name]}]") if name in self._letters else noun

    def that(self, name: int, otherwise: str = "card") -> Noun:
        noun, several, *_ = self._referents.get(name) or Referent(otherwise)
        letter, words = self._letters.get(name), plural(noun) if several else noun
        if letter:
            return Noun(letter if noun == "number" else f"{words} [{letter}]", several)
        return Noun(f"{'those' if several else 'that'} {words}", several)

    def kinds_noun(self, kinds: tuple[str, ...], several: bool = False) -> str:
        known = self.vocabulary.kinds
        nouns = [known[kind].names[0] if kind in known else kind for kind in kinds] or ["card"]
        return listed(map(plural, nouns) if several else nouns, "or")

    def term(self, field: str, word: str) -> str:
        return next((each.names[0] for each in self.vocabulary.terms if (each.field, each.word) == (field, word)), word)

    def quantity(self, key: str, of_cards: bool) -> str:
        if key == tree.POSITION:
            return key
        for each in self.vocabulary.quantities:
            if each.key == key and (each.of == "card") == of_cards:
                return self._price(each.key, each.cost_to, each.paid_in) or each.names[0]
        return key.replace("_", " ")

    def _price(self, key: str, verb: str | None, paid_in: str | None) -> str | None:
        """`sp_to_play` is the `SP cost to play`."""
        if not verb or not paid_in or "_to_" not in key:
            return None
        return f"{self.quantity(paid_in, of_cards=False)} cost to {key.partition('_to_')[2].replace('_', ' ')}"

    def zone_name(self, key: str) -> str:
        return self.vocabulary.zones[key].names[0] if key in self.vocabulary.zones else key

    def slot_noun(self) -> str:
        return next((zone.names[0] for zone in self.vocabulary.zones.values() if zone.slots), "place")

    def heading_name(self, key: str) -> str:
        heading = self.vocabulary.headings.get(key)
        return (heading and heading.names[0]) or "effect"

    @property
    def battlefield(self) -> str:
        return f"the {self.vocabulary.in_play_names[0]}"
