import pytest

from depesche.base.errors import DepescheError
from depesche.desk.online import posting
from tests.desk.helpers import FRANCE, ID


@pytest.fixture
def game(game, blog):
    game.do("account", "--blog", blog.url)
    game.play("--force")
    return game


@pytest.mark.parametrize("has_pretty_links", [True, False])
def test_a_post_has_its_pictures_title_and_category(game, blog, has_pretty_links):
    blog.has_pretty_links = has_pretty_links
    assert "The report is on the blog: /?p=1" in game.do("post")
    (post,), (category,) = blog.posts, blog.categories
    assert (post["title"], post["status"]) == (f"{ID} – Auswertung – Frühling 1902", "publish")
    assert (category["name"], post["categories"]) == (ID, [category["id"]])
    assert [f'src="{one["source_url"]}"' in post["content"] for one in blog.media] == [True, True]
    assert FRANCE not in post["content"]


def test_a_correction_updates_the_post_and_the_next_turn_gets_its_own(game, blog):
    game.do("post")
    game.do("post")
    assert len(blog.media) == 2
    game.do("undo")
    game.germany("A MUN - TYR")
    game.play("--force")
    game.do("post")
    assert ["TYR" in post["content"] for post in blog.posts] == [True]
    assert blog.media[-1]["source_url"] in blog.posts[0]["content"]
    game.play("--force")
    game.do("post")
    assert (len(blog.posts), len(blog.categories)) == (2, 1)


def test_a_draft_can_be_published_but_a_public_post_stays_public(game, blog):
    game.do("account", "--draft")
    states = []
    for words in ((), ("--publish",), ()):
        game.do("post", *words)
        states += [post["status"] for post in blog.posts]
    assert states == ["draft", "publish", "publish"]


def test_after_a_cut_the_post_is_found_again_and_a_strangers_is_left_alone(game, blog):
    by_hand = {"id": 1, "slug": "d-0042-f1902", "status": "publish", "content": "By hand"}
    blog.posts.append(dict(by_hand))
    blog.cuts_next_post = True
    assert "was cut" in game.do("post", status=1)
    game.do("post")
    assert (len(blog.posts), blog.posts[0]) == (2, by_hand)


def test_a_post_in_the_bin_is_made_anew(game, blog):
    game.do("post")
    blog.posts[0]["status"] = "trash"
    game.do("post")
    assert [post["status"] for post in blog.posts] == ["trash", "publish"]


def test_missing_rights_are_explained(game, blog):
    blog.rights = {"edit_posts": True}
    assert "may not upload" in game.do("post", status=1)
    blog.rights = {"upload_files": True}
    assert f"no category “{ID}”" in game.do("post")
    assert len(blog.posts) == 1


@pytest.mark.parametrize(("path", "words"), [("/old", "has moved to /club/"), ("/shop", "No WordPress answers")])
def test_a_wrong_address_is_explained(game, blog, path, words):
    game.do("account", "--blog", blog.url.replace("/club", path))
    assert words in game.do("post", status=1)


def test_a_deleted_post_is_made_anew(game, blog):
    game.do("post")
    blog.posts.clear()
    assert "is on the blog" in game.do("post")
    assert len(blog.posts) == 1


@pytest.mark.parametrize("status", [403, 404])
def test_a_blog_that_hides_routes_gets_one_post_and_still_checks_the_password(game, blog, status, monkeypatch):
    blog.answers = dict.fromkeys(("GET media", "GET categories", "GET posts/1"), (404, {"code": "rest_no_route"}))
    blog.answers["GET users/me"] = status, {}
    blog.answers["POST categories"] = 400, {"code": "term_exists", "data": {"term_id": 9}}
    game.do("post")
    game.do("post")
    assert [post["categories"] for post in blog.posts] == [[9]]
    monkeypatch.setenv("DEPESCHE_BLOG_PASSWORD", "Dardanellen")
    assert "refused the login" in game.do("post", status=1)


def test_a_strangers_picture_is_not_taken_for_the_map(game, blog):
    blog.answers["GET media"] = 200, [{"slug": "logo", "source_url": "/logo.png"}]
    game.do("post")
    assert ("logo" in blog.posts[0]["content"], len(blog.media)) == (False, 2)


@pytest.mark.parametrize("route", ["media", "categories", "posts"])
def test_json_of_another_shape_is_explained(game, blog, route):
    blog.answers[f"POST {route}"] = 200, {"ok": True}
    assert "No WordPress answers" in game.do("post", status=1)


def test_of_two_programs_only_one_makes_the_post(game, blog, monkeypatch):
    entry = posting.blog_entry(game.desk, lambda report: {})
    game.do("post")
    monkeypatch.setattr(posting, "posting_of", lambda desk, entry: None)  # as it was when both began
    with pytest.raises(DepescheError, match="Another program"):
        posting.post_report(game.desk, entry)
    assert len(blog.posts) == 1
