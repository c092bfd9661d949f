"""Random cards that use every step of `format: 1`."""

TYPES = ("fire", "undead", "beast")
AT_SOULS = ("destroy", "send_to_dust", "return_to_hand", "ready", "make_used", "flip", "flip_down")
HEADINGS = {
    "soul": ("on_attack", "on_block", "on_play", "on_flip", "when_destroyed", "ability", "ability", "static", "cost"),
    "wits": ("do", "do", "do", "cost"),
    "life": ("ability", "ability", "static", "when_destroyed"),
}


class CardMaker:
    def __init__(self, random):
        self.random = random

    def pick(self, *values):
        return self.random.choice(values)

    def some(self, chance=0.15, **keys):
        return {key: value for key, value in keys.items() if self.random.random() < chance}

    def limit(self, *numbers):
        number = self.pick(*numbers)
        return self.pick(number, {"min": number}, {"max": number}, {"min": number, "max": number * 2})

    def filter(self):
        return self.some(type=self.pick(*TYPES), attack=self.limit(500, 1000), life_cost=self.limit(1, 2))

    def souls(self):
        return self.filter() | self.some(face=self.pick("up", "down"), position=self.pick("ready", "used"), other=True)

    def cards(self):
        return self.filter() | self.some(0.3, kind=self.pick("soul", "wits"))

    def how(self):
        return self.some(0.35, count=self.pick(2, 2, 3)) | self.pick({}, {}, {}, {"up_to": True}, {"random": True})

    def side(self):
        return {"side": self.pick("yours", "enemy", "any")}

    def tally(self):
        pile = {"in": self.pick("hand", "deck", "abyss", "abyss", "dust"), "side": self.pick("yours", "enemy")}
        return self.pick(self.souls() | self.side(), self.cards() | pile)

    def target(self, standing=False):
        every = self.souls() | self.side() | {"all": True}
        return self.pick("this", "host", every, *[self.souls() | self.side() | self.how()] * (0 if standing else 4))

    def player(self):
        return self.some(0.4, count=2, who=self.pick("opponent", "each")) | self.some(0.08, for_each=self.tally())

    def modify(self, standing=False):
        changes = self.pick(
            {"attack": self.pick(-500, 500)}, {"life_cost": self.pick(-1, 1)}, {"attack": 700, "life_cost": 1}
        )
        lasting = {} if standing else self.some(0.3, lasting=True)
        return {"modify": {"target": self.target(standing)} | changes | self.some(for_each=self.tally()) | lasting}

    def condition(self, steps):
        test = self.pick(
            {"there_are": self.tally()} | self.some(0.4, count=self.limit(0, 1, 2)),
            {"life": self.limit(5, 10)},
            {"final_stand": self.pick("you", "opponent")},
        )
        return {"if": test | {"do": steps()} | (self.some(0.4, otherwise=steps()))}

    def step(self, depth):
        verbs = ["draw", "mill", "lose_life", "heal", "gain_sp", "lose_sp", "discard", "discard", "sacrifice", "search"]
        verb = self.pick(
            *verbs, "recover", "recover", "attach", "modify", *AT_SOULS, *["may", "may", "if"] * (depth < 2)
        )
        if verb in AT_SOULS:
            return {verb: self.target()}
        if verb == "modify":
            return self.modify()
        if verb == "if":
            return self.condition(lambda: self.steps(depth + 1))
        if verb == "may":
            return {verb: {"do": self.steps(depth + 1)} | self.some(0.6, pay=self.steps(depth + 1))}
        arguments = {
            "draw": self.player() | self.some(up_to=True),
            "mill": self.player() | self.some(up_to=True),
            "discard": self.player() | self.cards() | self.how(),
            "sacrifice": self.pick({"this": True}, *[self.player() | self.souls() | self.how()] * 3),
            "search": self.cards() | self.how(),
            "recover": self.cards()
            | self.how()
            | self.pick({}, {"from": "dust"}, {"kind": "soul", "to": "battlefield"}),
            "attach": self.souls() | self.side() | self.pick({}, {}, {"up_to": True}, {"random": True}),
        }
        return {verb: arguments.get(verb, self.player()) or {"count": 1}}

    def steps(self, depth=0):
        return [self.step(depth) for _ in range(self.pick(1, 1, 2, 3 - depth))]

    def standing(self):
        return [self.pick(self.modify(True), self.modify(True), self.condition(lambda: [self.modify(True)]))]

    def entry(self, heading, quick):
        if heading in ("static", "graft"):
            return {heading: self.standing()}
        if heading == "ability":
            ability = {"do": self.steps()} | self.some(0.5, cost=self.steps()) | self.some(0.3, quick=True)
            ability["do"] += [{"negate": "wits"}] * ("quick" in ability and self.random.random() < 0.2)
            return {heading: ability}
        negation = [{"negate": "wits"}] * (heading == "do" and quick and self.random.random() < 0.3)
        return {heading: negation + self.steps() + [{"manual": "Dance."}] * (self.random.random() < 0.02)}

    def card(self, number):
        kind = self.pick("soul", "soul", "soul", "wits", "wits", "life")
        types = [self.pick(*TYPES)] + (list(self.some(0.35, quick=1, item=1)) if kind == "wits" else [])
        headings = [self.pick(*HEADINGS[kind]) for _ in range(self.pick(1, 1, 2, 3))] + ["static"] * ("item" in types)
        effects = [self.entry(heading, "quick" in types) for heading in headings]
        if kind == "soul" and self.random.random() < 0.15:
            effects += [{"ability": [{"attach": self.side()}]}, {"graft": self.standing()}]
        effects += [{"regenerate": self.pick(0, 1, 2)}] * (kind == "soul" and self.random.random() < 0.15)
        numbers = {"life": self.pick(3, 5, 7)} if kind == "life" else {"life_cost": self.pick(0, 1, 1, 2, 3)}
        numbers |= {"attack": self.pick(0, 500, 500, 1000, 1500)} if kind == "soul" else {}
        return {"name": f"Card N{number}", "kind": kind, "types": types, **numbers, "effects": effects}
