from io import BytesIO

from bs4 import BeautifulSoup


def post(client, status=200, **form):
    reply = client.post("/en/check", data=form)
    assert reply.status_code == status
    return BeautifulSoup(reply.text, "html.parser")


def test_the_board_opens_at_the_first_fault(client):
    page = post(client, text="A -> C\nA -> C\nC -> B\n", disks="3")
    assert page.select_one("[data-verdict]")["data-verdict"] == "illegal"
    assert page.select_one("[data-stage]")["data-step"] == "2"
    assert page.select_one(".refused")


def test_an_upload_in_utf16_is_read(client):
    data = "A B\r\nA C\r\nB C\r\n".encode("utf-16")
    page = post(client, file=(BytesIO(data), "<b>out.txt"))
    assert page.select_one("[data-verdict]")["data-verdict"] == "optimal"
    assert "<b>out.txt" in page.select_one(".verdict").text


def test_after_an_error_the_text_is_still_in_the_box_as_text(client):
    text = "\n</textarea><script>alert(1)</script>"
    page = post(client, 400, text=text, disks="65")
    assert "from 1 to 64" in page.select_one(".problem").text
    assert page.select_one("textarea").text == "\n" + text  # browsers drop the first newline
    assert not page.select("main script")


def test_more_than_five_megabytes_is_refused(client):
    page = post(client, 413, text="A B\n" * 1_400_000)
    assert "more than 5 MB" in page.select_one(".problem").text
