from pathlib import Path

import pytest

MODES = ["deal", "supply", "together"]


@pytest.mark.parametrize("mode", MODES)
def test_planted_cards_are_named(balance, pack, mode):
    summary = balance(pack(mode, Giant=6, Curse=-6), games=700)
    assert (summary["strong"], summary["weak"], summary["decks"]) == (["Giant"], ["Curse"], [])


@pytest.mark.parametrize("mode", MODES)
def test_cards_that_are_alike_are_not_named(balance, pack, mode):
    summary = balance(pack(mode), games=300)
    assert summary["strong"] == summary["weak"] == summary["pairs"] == []
    assert sum(card["worth"] is not None for card in summary["cards"]) >= 10


def test_a_card_that_the_game_needs_is_found_and_never_taken_out(cli, balance, pack):
    assert balance(pack("together"), games=200)["unfinished"] == 0
    assert "The game needs them: Key." in cli("balance", pack("together"), "--games", 200, "--jobs", 1).output


def test_a_card_that_is_not_in_the_pack_is_weighed_too(balance, pack):
    cards = pack("deal", Giant=6) / "cards/all.yaml"
    cards.write_text(cards.read_text().replace("power: 6", "power: 6, quantity: 0"))
    assert balance(cards.parents[1], games=700)["strong"] == ["Giant"]


def test_any_number_of_jobs_gives_the_same_page(cli, pack):
    def page(jobs):
        cli("balance", pack("together"), "--games", 200, "--jobs", jobs)
        return Path("build/pack/balance.html").read_bytes()

    assert page(1) == page(2)
