import pytest

RULES = """
    format: 1
    name: Pool
    rules: toy
    kinds: {card: {fields: {power: integer}}}
    deck: {rules: [{id: size, count: 8}, {id: copies, copies: 2}]}
"""


def card_lines(powers, plain):
    powers = powers | {f"Plain {number}": 0 for number in range(plain)}
    return "".join(f"- {{name: {name}, kind: card, power: {power}}}\n" for name, power in powers.items())


@pytest.fixture
def pool(toy, write):
    """Makes a game of the toy's rules, with twelve plain cards, these others, and one deck of plain cards."""

    def make(**powers):
        deck = "".join(f"2 Plain {number}\n" for number in range(4))
        files = {"game.yaml": RULES, "cards/all.yaml": card_lines(powers, 12), "decks/plain.txt": deck}
        return write({f"pool/{name}": text for name, text in files.items()}) / "pool"

    return make


@pytest.fixture
def pack(toy, write):
    """Makes a game of `pack_toy.py`, with its Key, ten plain cards and these others."""

    def make(mode, **powers):
        rules = f"format: 1\nname: Pack\nrules: pack\nrulings: {{mode: {mode}}}\n"
        rules += "kinds: {card: {fields: {power: integer}}}"
        return write({"pack/game.yaml": rules, "pack/cards/all.yaml": card_lines(powers | {"Key": 99}, 10)}) / "pack"

    return make


@pytest.fixture
def balance(cli):
    def run(game, *args, games=600):
        result = cli.json("balance", game, "--games", games, "--jobs", 1, *args)
        assert result.exit_code == 0, result.diagnostics
        assert result.summary["games"] == games
        return result.summary

    return run
