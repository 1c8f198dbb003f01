"""The course as a student goes through it, by keyboard, with wrong answers on the way."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.driving import expect_mark, press, settle
from webapp import ROOT
from webapp.course.library import Library
from webapp.course.marking import mark, solution
from webapp.course.practice import practice_set
from webapp.stage.scenes import scene_of

LESSONS = Library(ROOT / "lessons").course("en").lessons
KEY = "hanoi.progress.v1"


def give(page, question, answer):
    name = question.name
    if question.kind == "number":
        page.locator(f"#{name}_answer").fill(f" {answer} ")
        page.keyboard.press("Enter")
    elif question.kind == "move":
        for peg in answer:
            page.locator(f"#{name}_{peg}").press("Enter")
    else:
        for index in answer.split(","):
            page.locator(f"#{name}_{int(index) + 1}").press("Enter")
    settle(page)


def wrong_answer(question):
    if question.kind == "order":
        return ",".join(map(str, reversed(question.order)))
    return next(answer.value for answer in question.answers if not answer.right)


@pytest.mark.parametrize("slug", LESSONS)
def test_a_student_finishes_the_lesson(page, slug):
    lesson = LESSONS[slug]
    page.emulate_media(reduced_motion="reduce")
    page.goto(f"/en/lessons/{slug}")
    for board in page.locator("[data-stage]:has([data-action=next]):not(:has(.live))").all():
        before = board.get_attribute("data-step")
        board.locator("[data-action=next]").press("Enter")
        expect(board).not_to_have_attribute("data-step", before)
        expect(board.locator("[data-action=next]")).to_be_focused()
    for name, question in lesson.questions.items():
        wrong = wrong_answer(question)
        give(page, question, wrong)
        expect(page.locator("#Announcer")).to_contain_text("Not quite")
        if question.kind == "order":
            give(page, question, wrong[0])
        give(page, question, solution(question))
        expect(page.locator(f"#{name} .verdict.right")).to_be_visible()
        expect(page.locator("#Announcer")).to_contain_text("Right")
        expect(page.locator(f"#{name} :focus")).to_be_visible()
        if reveal := mark(question, solution(question)).reveal:
            expect_mark(page, "step", scene_of(reveal).moment.step, f"#{question.board}")
    page.goto("/en/")
    expect(page.locator(f"[data-lesson={slug}] .progress")).to_have_text("✓ done")


def test_answers_survive_a_reload_and_a_change_of_language_until_they_are_reset(page):
    page.goto("/en/lessons/legend")
    for question in LESSONS["legend"].questions.values():
        give(page, question, solution(question))
    assert "answer" not in page.url
    page.get_by_role("link", name="Čeština").click()
    expect(page.locator("[data-result=right]")).to_have_count(3)
    page.goto("/en/")
    expect(page.locator("#Continue")).to_have_attribute("href", re.compile("lessons/rules$"))
    assert page.context.cookies() == []
    page.on("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name="Reset progress").click()
    expect(page.locator("[data-lesson=legend] .progress")).to_be_empty()


def test_progress_stored_in_the_first_format_opens(page):
    stored = '{"legend/": {}, "legend/five-disks": {"answer": "31", "solved": true}}'
    page.add_init_script(f"localStorage.setItem('{KEY}', '{stored}')")
    page.goto("/en/")
    expect(page.locator("[data-lesson=legend] .progress")).to_have_text("1 / 3")
    page.goto("/en/lessons/legend")
    expect(page.locator("#five-disks_answer")).to_have_value("31")


@pytest.mark.parametrize(
    "damage",
    [
        f"localStorage.setItem('{KEY}', '{{not json')",
        f"""localStorage.setItem('{KEY}', '{{"legend/five-disks": {{"answer": []}}, "": null}}')""",
        "Object.defineProperty(window, 'localStorage', { get() { throw new Error('blocked') } })",
    ],
)
def test_blocked_or_damaged_storage_breaks_nothing(page, damage):
    page.add_init_script(damage)
    page.goto("/en/")
    page.locator("#Continue").click()
    give(page, LESSONS["legend"].questions["five-disks"], "31")
    expect_mark(page, "move", 31, "#small")


def test_a_practice_set_ends_in_a_summary_of_first_answers(page):
    page.goto("/en/practice?seed=12")
    for index, question in enumerate(practice_set(12).questions.values()):
        give(page, question, wrong_answer(question) if index < 3 else solution(question))
    expect(page.locator("#q2 .option").first).to_be_disabled()
    page.goto("/en/practice?seed=12")
    expect(page.locator("[data-result=wrong]")).to_have_count(3)
    settle(page)
    page.get_by_role("link", name="Finish and see the summary").click()
    expect(page.locator(".lead")).to_have_text("Score: 5 of 8")
    page.get_by_role("button", name="Copy").click()
    expect(page.locator("#Announcer")).to_have_text("Copied.")


def test_a_student_builds_the_recursion(page):
    page.goto("/en/lessons/write-it")
    page.get_by_role("link", name="Test it").click()
    expect(page.locator("#builder .verdict")).to_contain_text("the first call's size")
    slots = {"size1": "n-1", "to1": "spare", "via1": "target"}
    for slot, value in (slots | {"size2": "n-1", "from2": "spare", "via2": "source"}).items():
        page.locator(f"#builder_{slot}").select_option(value)
    settle(page)
    page.get_by_role("link", name="Test it").click()
    expect(page.locator("#builder .verdict")).to_contain_text("It passes")


def test_the_checker_asks_replays_and_keeps_the_text(page):
    text = "Move disk 1 to peg B from peg A\nMove disk 2 to peg C from peg A\n"
    page.goto("/en/check")
    page.get_by_label("The output").fill("A -> C\nA -> C")
    page.get_by_role("button", name="Check the moves").click()
    expect(page.locator("#Announcer")).to_contain_text("An illegal move")
    press(page, "back")
    expect_mark(page, "move", 1)
    page.get_by_label("The output").fill(text + "Move disk 1 to peg C from peg B")
    page.get_by_role("button", name="Check the moves").click()
    expect(page.locator("[data-verdict=unreadable]")).to_be_visible()
    page.locator("button[name=reading]").last.click()
    expect(page.locator("[data-stage]")).to_be_visible()
    page.get_by_role("link", name="Čeština").click()
    page.wait_for_url("**/cs/check")
    expect(page.locator("[data-verdict]")).to_be_visible()
    page.get_by_role("link", name="English").click()
    page.wait_for_url("**/en/check")
    big = {"name": "big.txt", "mimeType": "text/plain", "buffer": b"A B\n" * 1_400_000}
    page.get_by_label("Or a file").set_input_files(big)
    page.get_by_role("button", name="Check the moves").click()
    expect(page.locator("#Result")).to_contain_text("more than 5 MB")
    expect(page.get_by_label("The output")).to_have_value(re.compile("^Move disk 1 to peg B"))
