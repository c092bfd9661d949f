"""The server answers its own page, and shows nothing from outside the game."""

import sys

import pytest

from tests.preview.running import until


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Host": "localhost:8350"}, 200),
        ({"Host": "127.0.0.1"}, 200),
        ({"Host": "example.com"}, 403),
        ({"Host": "localhost.example.com"}, 403),
        ({"Host": "127.0.0.1.example.com:8350"}, 403),
        ({"Origin": "http://example.com"}, 403),
        ({"Sec-Fetch-Site": "cross-site"}, 403),
        ({"Sec-Fetch-Site": "same-site"}, 403),
    ],
)
def test_only_a_local_host_and_its_own_page_are_answered(preview, headers, status):
    assert preview.request("/game", headers=headers).status == status


def test_a_link_may_open_the_page_which_can_load_nothing_from_elsewhere(preview):
    page = preview.request("/", headers={"Sec-Fetch-Site": "cross-site"})
    assert page.status == 200
    assert page.headers["content-security-policy"].startswith("default-src 'none'; script-src 'self';")
    assert preview.request("/", headers={"Host": "example.com"}).status == 403


@pytest.mark.parametrize(
    ("path", "question", "headers", "status"),
    [
        ("/game.yaml", None, None, 404),
        ("/static/../routes.py", None, None, 404),
        ("/static/..%2Froutes.py", None, None, 404),
        ("/deck", {"file": "../toy/decks/first.yaml"}, None, 404),
        ("/picture?key=ember&side=front&look=old&width=100", None, None, 404),
        ("/picture?key=ember&side=front&look=old&width=999999", None, None, 400),
        ("/deck", {"hand": "many"}, None, 400),
        ("/deck", {"text": "Ember"}, {"Content-Type": "text/plain"}, 415),
        ("/deck", {"text": "Ember"}, {"Content-Length": str(2**30)}, 413),
    ],
)
def test_other_requests_are_refused(preview, path, question, headers, status):
    assert preview.request(path, question, headers).status == status


@pytest.mark.skipif(sys.platform == "win32", reason="making a link takes a privilege")
@pytest.mark.parametrize(
    ("name", "text", "code"),
    [
        ("cards/link.yaml", "- {name: Secret, kind: life, life: 1}\n- Secret\n", "preview/outside-link"),
        ("decks/link.txt", "3 Secret\n", "preview/outside-link"),
        ("game.yaml", "format: 1\nname: Secret\n", "preview/outside-link"),
        ("art/ember.png", "Secret", "template/outside-path"),
    ],
)
def test_a_link_that_leads_outside_is_not_followed(preview, game, tmp_path, name, text, code):
    (tmp_path / "outside").write_text(text, "utf-8")
    game.path(name).unlink(missing_ok=True)
    game.path(name).symlink_to(tmp_path / "outside")
    until(lambda: {problem["code"] for problem in preview.problems()} == {code})
    assert b"Secret" not in preview.request("/game").body
