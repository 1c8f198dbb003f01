"""Reading the app's pages as a script would: by their documented markup."""

from urllib.parse import urljoin

from bs4 import BeautifulSoup

FRAGMENT = {"HX-Request": "true"}


class Page:
    def __init__(self, client, url, status=200, **options):
        self.client, self.url = client, url
        self.response = client.get(url, **options)
        assert self.response.status_code == status, self.response.text
        self.html = BeautifulSoup(self.response.text, "html.parser")

    def one(self, selector):
        found = self.html.select_one(selector)
        assert found is not None, selector
        return found

    def text(self, selector):
        return " ".join(self.one(selector).get_text().split())

    def texts(self, selector):
        return [" ".join(found.get_text().split()) for found in self.html.select(selector)]

    def mark(self, name, stage="[data-stage]"):
        return self.one(stage).get(f"data-{name}")

    def position(self, stage="[data-stage]"):
        return "".join(disk["data-peg"] for disk in self.one(stage).select("[data-disk]"))

    def follow(self, selector):
        return Page(self.client, urljoin(self.url, self.one(selector)["href"]).partition("#")[0])

    def press(self, *actions):
        page = self
        for action in actions:
            page = page.follow(f'[data-action="{action}"], [data-press="{action}"]')
        return page
