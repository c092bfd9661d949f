import csv
import json

from tests.render.toy_game import numbered, toy_game

FIELDS = {"cost": {"type": "integer"}, "tags": {"type": "list", "optional": True}}


def rows(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def test_json_has_every_card_in_the_promised_shape(cli, write, tmp_path):
    cards = [{"name": "Éclair", "cost": 2, "tags": ["a", "b"], "quantity": 0, "text": "Go."}]
    write(toy_game(cards, {"card": {"fields": FIELDS}}))
    assert cli("export", "toy", "--to", "json").exit_code == 0
    (card,) = json.loads((tmp_path / "build/toy/all.json").read_bytes())["cards"]
    assert card == {
        "id": "éclair",
        "name": "Éclair",
        "kind": "card",
        "quantity": 0,
        "art": None,
        "flavor": None,
        "text": "Go.",
        "rules_text": "",
        "fields": {"cost": 2, "tags": ["a", "b"]},
    }


def test_rules_text_is_worded_from_the_effects(cli, write, tmp_path):
    card = "- {name: A, kind: soul, attack: 1, life_cost: 1, effects: [on_attack: [draw: 2], on_play: [draw: 1]]}"
    write({"game.yaml": "format: 1\nname: Mine\nextends: miryiad", "cards/a.yaml": card})
    assert cli("export", "--to", "json", "-o", "out.json").exit_code == 0
    (card,) = json.loads((tmp_path / "out.json").read_bytes())["cards"]
    assert card["rules_text"] == "ON ATTACK: Draw 2 cards.\nON PLAY: Draw 1 card."
    assert len(card["effects"]) == 2


def test_a_deck_exports_its_own_counts(cli, write, tmp_path):
    write(toy_game(numbered(3), deck={"sections": {"main": ["card"]}}) | {"toy/decks/red.txt": "2 F2\nF0\nF2"})
    cli("export", "toy/decks/red.txt", "--to", "csv")
    assert [(row["name"], row["quantity"]) for row in rows(tmp_path / "build/toy/deck-red.csv")] == [
        ("F2", "3"),
        ("F0", "1"),
    ]


def test_csv_holds_no_formula_and_keeps_numbers_and_lines(cli, write, tmp_path):
    texts = ["=1+1", "+2 to hit", "-1", "@SUM(A1)", "＝A1", 'Two\nlines, "quoted"']
    cards = [{"name": f"C{n}", "text": text, "cost": -1, "tags": ["=a", "b"]} for n, text in enumerate(texts)]
    write(toy_game(cards, {"card": {"fields": FIELDS | {"=note": {"type": "text", "optional": True}}}}))
    assert cli("export", "toy", "--to", "csv", "-o", "out.csv").exit_code == 0
    table = rows(tmp_path / "out.csv")
    assert [row["text"] for row in table] == [*("'" + text for text in texts[:-1]), texts[-1]]
    assert (table[0]["cost"], table[0]["tags"], table[0]["'=note"]) == ("-1", "'=a, b", "")
    assert (tmp_path / "out.csv").read_bytes().startswith(b"\xef\xbb\xbf")


def test_both_faces_and_awkwardly_named_fields_get_columns(cli, write, tmp_path):
    cards = [{"name": "Day", "rules_text": "mine", "back": {"name": "Night", "rules_text": "other"}}]
    write(toy_game(cards, {"card": {"fields": {"rules_text": "text"}}}))
    cli("export", "toy", "--to", "csv", "-o", "out.csv")
    (row,) = rows(tmp_path / "out.csv")
    assert (row["back.name"], row["fields.rules_text"], row["back.fields.rules_text"]) == ("Night", "mine", "other")
