"""The Python for each primitive of the typed tree. `s` is the state."""

import re

#: `{0}`, `{1}`… are the arguments. One that stands twice is free of effects. `{a}` is a variable of its own.
PRIMITIVES = {
    **{sign: f"({{0}} {sign} {{1}})" for sign in ("+", "-", "*", "//", "%", "&")},
    **{sign: f"({{0}} {sign} {{1}})" for sign in ("==", "!=", "<", "<=", ">", ">=", "in", "is")},
    "bounded": "({a} if -1_000_000_000 < ({a} := {0}) < 1_000_000_000 else bounded(s, {a}))",
    "abs": "abs({0})",
    "negative": "(-{0})",
    "bit": "(1 << {0})",
    # Lists
    "size": "len({0})",
    "join": "[*{0}, *{1}]",
    "with": "(*{0}, {1})",
    "alone": "tuple(filter(None, ({0},)))",
    "item": "{0}[{1}]",
    "set_item": "(*{0}[:{1}], {2}, *{0}[{1} + 1:])",
    "first": "({0} or ({1},))[0]",
    "last": "({0} or ({1},))[-1]",
    "take": "{0}[:max({1}, 0)]",
    "reversed": "{0}[::-1]",
    "unique": "list(dict.fromkeys({0}))",
    "sum": "sum({0})",
    "highest": "max({0}, default=0)",
    "lowest": "min({0}, default=0)",
    "range": "range({0})",
    "overlap": "(not set({0}).isdisjoint({1}))",
    "append": "{0}.append({1})",
    "new_list": "[]",
    # The table and the players
    "turn": "s.turn",
    "active": "s.active",
    "set_active": "s.active = {0}",
    "next_player": "(s.next_player or s.seating.next[s.active])",
    "set_next_player": "s.next_player = {0}",
    "stage": "s.stage",
    "players": "s.seating.players",
    "player_count": "s.seating.size",
    **{name: f"s.seating.{name}[{{0}}]" for name in ("onwards", "next", "previous", "team", "opponents", "opponent")},
    "value": "s.values[{0}]",
    "set_value": "s.values[{0}] = {1}",
    # Places
    "cards_in": "s.piles[{0}]",
    "occupant": "s.occupant[{0}]",
    "occupants": "[*filter(None, s.occupant[{0}:{0} + {1}])]",
    "slots": "range({0}, {0} + {1})",
    "facing": "s.places[{0}].facing",
    "beside": "s.places[{0}].beside",
    "slot_name": "s.places[{0}].name",
    "place_player": "s.places[{0}].player",
    "place_zone": "s.places[{0}].zone.index",
    "place_in_play": "s.places[{0}].in_play",
    "is_private": "(s.places[{0}].seers > 0)",
    "all_cards": "range(1, len(s.face))",
    # Cards
    **{name: f"s.{name}[{{0}}]" for name in ("face", "printed", "place", "owner", "controller", "face_down", "went")},
    **{name: f"s.face[{{0}}].{name}" for name in ("name", "id", "kind", "token", "keywords", "lines")},
    "last_place": "({a}.source if ({a} := s.went[{0}]) else s.place[{0}])",
    "last_host": "(last_host(s, {a}) if s.went[({a} := {0})] else s.host.get({a}, 0))",
    "field": "s.face[{0}].f{1}",
    "heading": "s.face[{0}].h{1}",
    "heading_verbs": "s.face[{0}].v{1}",
    "heading_numbers": "s.face[{0}].n{1}",
    "effects": "(s.face[{0}].h{1} and bind(s, s.face[{0}].h{1}, {0}))",
    "changed_number": "(number(s, {0}, {1}, {2}) if s.hooks[{1}] else {2})",
    "counter": "s.counters[{1}][{0}]",
    "set_counter": "s.counters[{1}][{0}] = {2}",
    "face_of": "s.program.faces.of({0})",
    "token_face": "s.program.faces.token({0})",
    "face_kind": "{0}.kind",
    "face_name": "{0}.name",
    "is_new": "(s.since[{0}] == s.turn)",
    "host": "s.host.get({0}, 0)",
    "attached": "s.attached.get({0}, ())",
    "marks": "s.marks.get(({0}, {1}), 0)",
    "line_flags": "{0}[0].flags",
    "line_verbs": "{0}[0].verbs",
    # Decisions, events and the log
    "ask": "s.ask(s, {0}, {1}, {2})",
    "skipped": "(s.skips and s.skips(s, {0}, {1}))",
    "answer": "s.answer",
    "set_answer": "s.answer = {0}",
    "make_move": "{1}[0].run(s, {0}, {1})",
    "busy": "s.busy += {0}",
    "hooked": "s.hooks[{0}]",
    "happens": "Happens({0}, {1}, {2}, {3})",
    "queue": "s.queue",
    "set_queue": "s.queue = {0}",
    "unsettled": "(s.queue or s.giving)",
    "logging": "(s.log is not None)",
    "note_played": "s.uses is None or s.uses.append(('played', {0}, s.printed[{1}]))",
    "resolve": "{0}.resolve(s, {1}, {2})",
    "written": "{0}.written({1})",
}
#: These take any number of arguments: what opens them, and what closes them. With two, some have a quicker form.
VARIADIC = {"tuple": ("(", ",)"), "min_of": ("min(", ")"), "max_of": ("max(", ")")}
OF_TWO = {"min_of": "({a} if ({a} := {0}) <= ({b} := {1}) else {b})"}
OF_TWO["max_of"] = OF_TWO["min_of"].replace("<=", ">=")


def _is_in_order(code: str) -> bool:
    places = re.findall(r"\{(\d)\}", code)
    return places == sorted(set(places)) and not re.search(" (and|or|=) ", code)


#: Those that work out each argument once, from left to right.
IN_ORDER = {name for name, code in PRIMITIVES.items() if _is_in_order(code)}
_ACTING = {"append", "new_list", "ask", "skipped", "make_move", "busy", "note_played", "resolve", "written"}
#: What changes nothing but the fuel, and gives the same until something else does. The last are of the run time.
READING = {name for name in (*PRIMITIVES, *VARIADIC) if name not in _ACTING and not name.startswith("set_")}
READING |= {"and", "or", "not", "bool", "if", "charged", "short", "tick", "divide", "remainder", "item_at", "now"}
READING |= {"slot_of", "zone_of", "has_room", "abilities", "forbidden", "compelled", "can_pay"}
