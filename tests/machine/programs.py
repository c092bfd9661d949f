"""Random rules for the demo pack: mostly well typed, so that they get as far as being played."""

import re
from copy import deepcopy

DECLARATIONS = {
    "players": "2 to 3",
    "settings": {"goal": 5, "cap": "no limit", "mode": {"one_of": ["easy", "hard"]}},
    "table": {
        "zones": {"deck": "hidden", "pile": {"order": "as added", "limit": 5}},
        "slots": {"market": ["near", "far"]},
        "counters": {"pot": 0, "trumps": "no word", "boss": "no player", "mark": "no card", "lit": False},
    },
    "player": {
        "zones": {"hand": "private", "army": {"in_play": True}},
        "slots": {"lanes": ["left", "right"]},
        "counters": {"gold": 3, "bet": {"starts": 0, "seen": "private"}, "pet": "no card"},
    },
    "card": {"counters": {"wounds": 0, "mood": {"one_of": ["calm", "cross"]}, "rider": "no card"}},
    "setup": "shuffle deck\nfor player in players: move deck.top(3) to player.hand",
    "durations": {"this fight": []},
}
_LISTS = "CARDS|PLAYERS|NUMBERS|WORDS|SLOTS|GROUPS|ZONES"
#: Each word in capitals is filled from its own entry. The first choices of each have none, so that filling ends.
GRAMMAR = {
    "NUMBER": "0|1|2|3|-1|goal|cap|pot|turn|player_count|n|(NUMBER + NUMBER)|(NUMBER - NUMBER)|(NUMBER * NUMBER)"
    "|(NUMBER / NUMBER)|(NUMBER mod NUMBER)|LIST.size|CARD.rank|CARD.wounds|CARD.might|PLAYER.gold|PLAYER.bet"
    "|PLAYER.seat|PLAYER.worth|NUMBERS.total|NUMBERS.highest|NUMBERS.lowest|NUMBERS.first"
    "|NUMBERS.at(NUMBER)|roll(NUMBER)"
    "|CARDS.total(it.rank + NUMBER)|CARDS.count(it.rank > NUMBER)|min(NUMBER, NUMBER)|abs(NUMBER)|NUMBERS.random"
    "|(NUMBER if FLAG else NUMBER)|CARDS.position_of(CARD)|printed(CARD.rank)|LIST.count(FLAG)|LIST.total(NUMBER)",
    "FLAG": "true|false|lit|(NUMBER > NUMBER)|(NUMBER == NUMBER)|(ANY == ANY)|(CARD == CARD)|(WORD == WORD)|(not ANY)"
    "|(FLAG and FLAG)|(FLAG or FLAG)|(ANY and ANY)|(CARD in CARDS)|(CARD in ZONE)|(PLAYER in PLAYERS)|(ANY in LIST)"
    "|CARD.face_down|CARD.in_play|CARD.is_new|PLAYER.is_in|ZONE.is_full|LIST.any(FLAG)|LIST.all(it)|NUMBERS.is_run"
    "|CARDS.all_same(it.suit)|LIST.all_same|(FLAG == FLAG)|can(PLAYER draws NUMBER cards)|(CARDS == CARDS)",
    "WORD": "trumps|no word|mode|'red'|'calm'|CARD.suit|CARD.name|CARD.mood|WORDS.first|SLOT.name"
    "|(WORD if FLAG else WORD)",
    "CARD": "card|mark|this|deck.top|you.hand.first|CARDS.first|CARDS.top|CARDS.at(NUMBER)|SLOT.card|CARD.host|CARD.now"
    "|PLAYER.pet|CARD.rider|(CARD or CARD)|(CARD if FLAG else nothing)|CARDS.random",
    "PLAYER": "you|active|boss|p1|p3|next_player|PLAYER.next|PLAYER.previous|PLAYER.opponent|PLAYER.partner|CARD.owner"
    "|CARD.controller|PLAYERS.first|ZONE.player|SLOT.player|(PLAYER or PLAYER)|PLAYERS.random",
    "ZONE": "deck|pile|box|you.hand|you.army|PLAYER.hand|PLAYER.army|CARD.zone|(ZONE if FLAG else ZONE)|ZONES.first",
    "SLOT": "market.first|you.lanes.last|SLOTS.first|SLOTS.at(NUMBER)|CARD.slot|SLOT.facing",
    "CARDS": "you.hand|deck|you.army|ZONE|CARDS.top(NUMBER)|CARDS.first(NUMBER)|CARDS.where(it.rank > NUMBER)"
    "|(CARDS + CARDS)|(CARDS - CARD)|[CARD, CARD]|SLOTS.cards|CARD.attached|CARD.neighbours|CARDS.most(it.rank)"
    "|CARDS.sorted(it.suit)|CARDS.reversed|CARDS.distinct|GROUPS.first|PLAYERS.each(it.hand)|GROUPS.each(it)"
    "|(CARDS if FLAG else CARDS)|LIST.each(CARD)|GROUPS.random",
    "PLAYERS": "players|you.opponents|PLAYER.onwards|PLAYER.others|PLAYER.team|PLAYERS.most(it.gold)|[PLAYER, PLAYER]"
    "|CARDS.each(it.owner)|(PLAYERS - PLAYER)|PLAYERS.reversed|PLAYERS.where(one -> one.hand.any(it.owner == one))",
    "NUMBERS": "(1 to 3)|[2, 2]|(NUMBER to NUMBER)|CARDS.each(it.rank)|NUMBERS.sorted|(NUMBERS + NUMBER)"
    "|NUMBERS.top(NUMBER)|NUMBERS.reversed|NUMBERS.distinct|[NUMBER, NUMBER]",
    "WORDS": "suits|['red', 'two words']|CARDS.each(it.suit)|WORDS.sorted|WORDS.distinct|(WORDS - WORD)",
    "SLOTS": "market|you.lanes|PLAYER.lanes|SLOT.beside|SLOTS.where(not it.card)|[SLOT, SLOT]",
    "ZONES": "[deck, pile]|[ZONE, ZONE]|CARDS.each(it.zone)",
    "GROUPS": "you.hand.subsets(2)|CARDS.groups(it.suit)|CARDS.sets(it.rank, NUMBER)|CARDS.runs(it.rank, NUMBER)"
    "|CARDS.subsets(NUMBER)|(GROUPS + GROUPS)|(GROUPS - GROUPS)|GROUPS.where(it.size > NUMBER)|[CARDS, CARDS]",
    "LIST": f"you.hand|{_LISTS}|LIST.reversed|LIST.sorted|LIST.distinct|LIST.subsets(NUMBER)|LIST.groups(ANY)"
    "|LIST.each(ANY)|[ANY]|[]|(LIST + LIST)|(LIST - LIST)|LIST.where(ANY)|LIST.least(NUMBER)",
    "ANY": f"nothing|NUMBER|FLAG|WORD|CARD|PLAYER|ZONE|SLOT|{_LISTS}|LIST|LIST.first|(ANY if ANY else ANY)",
    "STEP": "pot += 1|move deck.top to you.hand|shuffle deck|pot = NUMBER|PLAYER.gold += NUMBER|you.bet = NUMBER"
    "|trumps = WORD|boss = PLAYER|mark = CARD|lit = FLAG|CARD.wounds += NUMBER|CARD.mood = WORD|CARD.rider = CARD"
    "|PLAYER.pet = CARD|CARD.face_down = FLAG|active = PLAYER|next_player = PLAYER|n = NUMBER|card = CARD"
    "|move CARD to ZONE|move CARDS to ZONE|move CARD to SLOT|move CARDS to SLOT|move CARDS to the bottom of ZONE"
    "|move CARD to you.army|shuffle ZONE|attach CARD to CARD|create CARD in ZONE|create 'Red 1' in SLOT|reveal CARDS"
    "|show CARDS to PLAYERS|change CARDS.rank by NUMBER this turn|change CARD.might by NUMBER for 'this fight'"
    '|expire \'this fight\'|say "{ANY} and {ANY}"|announce "{ANY}"|tell PLAYERS "{ANY}"|PLAYER draws NUMBER cards'
    '|later PLAYER draws NUMBER cards|sweep CARDS|PLAYER chooses card from CARDS to "see {ANY}"|offer answers to PLAYER'
    '|PLAYER chooses x from LIST to "name": say "{x}"|PLAYER chooses up to NUMBER card from CARDS to "take": STEP'
    '|PLAYER chooses NUMBER some from CARDS to "take"\nmove some to ZONE|ask PLAYER to "go on": STEP'
    "|if ANY: STEP|if ANY:\n BLOCK\nelse:\n BLOCK|for card in CARDS:\n BLOCK|repeat NUMBER:\n BLOCK|while FLAG:\n BLOCK"
    '|for x in LIST:\n BLOCK\n say "{x}"|y = ANY\nSTEP\ny = ANY\nsay "{y}"|z = []\nfor x in LIST: z += x\nsay "{z}"'
    "|hold triggers:\n BLOCK|resolve triggers|if FLAG: break|if FLAG: stop|if FLAG: RARE",
    "RARE": "end the phase|end the turn|go to main|PLAYERS win|PLAYER loses the game|PLAYER is out|everyone is back in"
    "|PLAYER takes an extra turn|PLAYER starts a turn|end in a draw",
    "BLOCK": "STEP|STEP\nSTEP",
    "NEED": 'need ANY|need FLAG, else "not {ANY}"|need FLAG if possible|need FLAG if possible when FLAG'
    "|need x == x if possible when flag|if FLAG: need FLAG|need card.rank > NUMBER if possible|need x when flag",
}
GRAMMAR = {name: choices.split("|") for name, choices in GRAMMAR.items()}
_HOLE = re.compile(rf"( ?)\b({'|'.join(GRAMMAR)})\b")


def fill(text, random, depth):
    def one(found):
        choices = GRAMMAR[found[2]]
        simple = [each for each in choices if not _HOLE.search(each)]
        choice = random.choice(simple if simple and random.random() > depth / 3 else choices)
        filled = fill(choice, random, depth - (found[2] not in ("ANY", "BLOCK")))
        return found[1] + (filled.replace("\n", "\n ") if found[2] == "BLOCK" and found[1] else filled)

    return _HOLE.sub(one, text)


def program(random, moves=12):
    opening = "n = 1\ncard = you.hand.first\n"

    def steps(template):
        return fill(template, random, 4)

    main = {f"do{number}": opening + steps("STEP\nSTEP") for number in range(moves)}
    for number in range(moves // 3):
        picks = "n = 1\npick card from you.hand + you.army\npick x from LIST.first(6)\nNEED\nNEED\nSTEP"
        main[f"use{number} {{card}} {{x}} [flag]"] = steps(picks)
    rules = deepcopy(DECLARATIONS)
    rules["player"]["formulas"] = {"worth": {"is": "player.gold + player.army.total(it.might)", "called": "worth"}}
    rules["card"]["numbers"] = {"might": "card.rank + card.wounds"}
    rules["verbs"] = {"{player} draw(s) {n} card(s)": "move deck.top(n) to player.hand"}
    rules["rules"] = {"sweep {cards}": 'for card in cards:\n ask card.controller to "bin it": move card to box'}
    rules["moves"] = {"main": main | {"rest": ""}, "answers": {"nod": "pot += 1", "pass": "default"}}
    rules[random.choice(("turn", "play"))] = {"main": "repeat 30: offer main to active", "last": "end in a draw"}
    rules |= {"teams": random.choice((1, 2))} if random.random() < 0.3 else {}
    rules |= {"headings": {"arrival": "Arrival"}} if random.random() < 0.5 else {}
    rules |= {"always": "move players.each(it.army).where(it.wounds > 2) to pile"} if random.random() < 0.3 else {}
    return rules | {"score": "player.worth"}
