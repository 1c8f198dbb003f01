"""Headers, caches, sub-paths, and whatever else an address may hold."""

import gzip
import re
from random import Random
from urllib.parse import urljoin

import pytest
import segno

from tests.pages import FRAGMENT, Page
from webapp.app import create_app
from webapp.parameters import choices_of
from webapp.stage.settings import Settings


def test_no_inline_script_no_eval_and_no_cookie(visit):
    page = visit("/en/lessons/rules")
    policy = page.response.headers["Content-Security-Policy"]
    assert "default-src 'self'" in policy
    assert "unsafe" not in policy
    assert page.response.headers["X-Content-Type-Options"] == "nosniff"
    assert "Set-Cookie" not in page.response.headers
    assert not page.html.select("script:not([src]), [style]")


def test_a_page_is_revalidated_each_time(client):
    for encoding in ("identity", "gzip"):
        headers = {"Accept-Encoding": encoding}
        first = client.get("/en/explore", headers=headers)
        assert first.cache_control.no_cache
        again = client.get(
            "/en/explore", headers=headers | {"If-None-Match": first.headers["ETag"]}
        )
        assert again.status_code == 304


def test_frames_and_static_files_are_kept_under_the_version_in_their_address(client, visit):
    page = visit("/en/explore")
    url = page.mark("source") + "&move=2"
    first, second = (client.get(url, headers=FRAGMENT | {"Accept-Encoding": "gzip"}) for _ in "12")
    assert first.cache_control.immutable
    assert (first.data, first.headers) == (second.data, second.headers)
    assert gzip.decompress(first.data) == client.get(url, headers=FRAGMENT).data
    assert client.get(url).text.startswith("<!doctype html>")
    with client.get(page.one("link[rel=stylesheet]")["href"]) as sheet:
        assert sheet.cache_control.max_age == 31_536_000
        assert re.match(r"/static/[0-9a-f]{8}/", sheet.request.path)


def test_today_is_never_kept(visit):
    source = visit("/en/lessons/legend").mark("source", "#today")
    frame = visit(f"{source}&today.do=today", headers=FRAGMENT)
    assert 2**32 < int(frame.mark("move")) < 2**33
    assert frame.response.cache_control.no_cache
    assert visit(f"{source}&today.move=1", headers=FRAGMENT).response.cache_control.immutable


PROXY = {
    "X-Forwarded-Prefix": "/maths/hanoi",
    "X-Forwarded-Host": "school.example",
    "X-Forwarded-Proto": "https",
}


@pytest.fixture(scope="module")
def proxied():
    return create_app(behind_proxy=True).test_client()


@pytest.mark.parametrize(
    "path",
    [
        "",
        "lessons/write-it",
        "present?lesson=rules&board=two",
        "practice?seed=1",
        "check",
        "teachers",
    ],
)
def test_under_a_sub_path_every_address_stays_under_it(proxied, path):
    page = Page(proxied, f"/en/{path}", headers=PROXY)
    names = ("href", "src", "action", "data-source", "hx-get", "hx-post")
    addresses = [tag[name] for name in names for tag in page.html.select(f"[{name}]")]
    resolved = {urljoin(f"/maths/hanoi/en/{path}", address) for address in addresses}
    assert len(resolved) > 10
    assert [address for address in resolved if not address.startswith("/maths/hanoi/")] == []


def test_under_a_sub_path_the_redirect_and_the_qr_code_are_right(proxied):
    assert proxied.get("/", headers=PROXY).location == "/maths/hanoi/en/"
    link = "https://school.example/maths/hanoi/en/present?step=3"
    page = Page(proxied, "/en/share?step=3", headers=PROXY)
    assert page.text(".link") == link
    dark_modules = page.html.select(".qr path")[-1]["d"]
    assert dark_modules in segno.make_qr(link).svg_inline()


def test_forwarding_headers_are_ignored_unless_asked_for(client):
    assert client.get("/", headers=PROXY).location == "/en/"


JUNK = [
    "",
    "-1",
    "1e9",
    "0x10",
    "½",
    "٣",
    "9" * 30,
    "9" * 5000,
    "A" * 7000,
    "<b>",
    "\0",
    "{x}",
    "*",
]
PLAUSIBLE = {
    "disks": ["0", "1", "2", "5", "8", "10", "64"],
    "pegs": ["3", "4", "10"],
    "position": ["A", "BAA", "CCC", "DAB", "C" * 64],
    "moves": ["AC", "ACAC", "ABBCCA" * 900, "1-2AB", "99AC", "0AB", "ACABCBACBABCAC"],
    "show": ["board,tree,stack,code,map,plan,proof,clock,cut,counter,compare,splits,table"],
    "do": ["next,over,out", "finish,end,hint", "A,C,AC,scramble", "today", "0,1,2,3,4", "AA"],
    "tried": ["AC", "AA", "B"],
    "answer": ["0", "AB", "AA", "1 023", "0,1,2,3,4", "0,0,0,0,0"],
    "lesson": ["induction", "rules"],
    "board": ["base", "two"],
    "question": ["proof-in-order", "first-move"],
    "only": ["two", "first-move", "proof-in-order", "q1", "b2", "builder"],
}
NAMES = [
    *Settings.model_fields,
    *PLAUSIBLE,
    "scrub",
    "seed",
    "key",
    "summary",
    "notes",
    "revealed",
    "v",
]
SCOPES = {
    "rules": ["two", "first-move", "jump", "small-on-large"],
    "induction": ["proof", "proof-in-order"],
    "write-it": ["builder"],
}


def random_query(random, scopes):
    for name in random.choices(NAMES + [*PLAUSIBLE, "method"] * 3, k=random.randint(1, 5)):
        field = Settings.model_fields.get(name)
        sensible = PLAUSIBLE.get(name) or (field and choices_of(field.annotation)) or "01237"
        value = random.choice(JUNK if random.random() < 0.08 else sensible)
        scope = random.choice(scopes)
        yield (f"{scope}.{name}" if scope and name not in ("only", "seed") else name), value


def test_no_address_breaks_any_route(client):
    random = Random(1883)
    rules = [r.rule for r in client.application.url_map.iter_rules() if r.endpoint != "static"]
    statuses = []
    for rule in rules * 150:
        slug = random.choice(list(SCOPES))
        path = re.sub("<any[^>]*language>", random.choice(["en", "cs"]), rule)
        path = re.sub("<any[^>]*panel>", random.choice(["board", "tree"]), path)
        scopes = (
            SCOPES[slug]
            if "<slug>" in path
            else {"check": ["replay"], "practice": ["", "q1", "q2", "b2"]}.get(path[4:], [""])
        )
        query = list(random_query(random, scopes)) + [("seed", "1")] * (random.random() < 0.8)
        headers = FRAGMENT if random.random() < 0.5 else {}
        reply = client.get(path.replace("<slug>", slug), query_string=query, headers=headers)
        statuses.append(reply.status_code)
    assert set(statuses) == {200, 302, 400}
    assert statuses.count(200) > len(statuses) / 3
