"""Each sample gets its verdict. The verdicts in expected.json came with the samples."""

import json
from pathlib import Path

import pytest

from webapp.movelist import check, decode

SAMPLES = Path(__file__).parent / "samples"
EXPECTED = json.loads((SAMPLES / "expected.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("given", [False, True], ids=["inferred", "given"])
@pytest.mark.parametrize("name", EXPECTED)
def test_sample(name, given):
    expected = EXPECTED[name]
    sizes = (expected["disks"], expected["pegs"]) if given else ()
    report = check(decode((SAMPLES / name).read_bytes()), *sizes)
    if report.verdict in expected.get("also_acceptable", ()):
        return
    keys = ["verdict", "moves", "first_illegal"]
    if expected["verdict"] != "unreadable":
        keys += ["disks", "pegs"]
    assert {key: getattr(report, key) for key in keys} == {key: expected[key] for key in keys}
