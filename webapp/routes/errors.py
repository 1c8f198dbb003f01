"""Every failure is a page in the reader's language that names the cause and offers a way on."""

from flask import Flask, render_template, request
from werkzeug.exceptions import HTTPException

from webapp.i18n import _
from webapp.parameters import BadParameter
from webapp.routes.context import wants_fragment


def install(app: Flask) -> None:
    app.register_error_handler(BadParameter, _bad_parameter)
    app.register_error_handler(HTTPException, _http_error)


def _bad_parameter(error: BadParameter) -> tuple[str, int]:
    return _page(_("That setting will not work"), str(error), retry=True), 400


def _http_error(error: HTTPException) -> tuple[str, int, list[tuple[str, str]]]:
    status = error.code or 500
    if status == 404:
        page = _page(
            _("There is no such page"), _("Check the address, or start from the contents.")
        )
    else:
        page = _page(
            _("That did not work"), _("The server answered with error {status}.", status=status)
        )
    return page, status, error.get_headers()


def _page(title: str, message: str, retry: bool = False) -> str:
    template = "problem.html" if wants_fragment() else "error.html"
    plain = request.script_root + request.path if retry else ""
    return render_template(template, title=title, message=message, plain=plain)
