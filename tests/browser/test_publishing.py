"""What a published copy of the site says about itself, and the browsers that it is built for."""

import json
import re
import struct
import subprocess

import pytest

from bayes_floor import InputError, __version__
from bayes_floor.hosting import copy_site
from web.steps.notices import notices
from web.steps.runtime import UNPACKED
from web.steps.tools import DIST, ROOT, WEB, node


def preview(file):
    return dict(re.findall(r'property="og:(\w+)" content="(.*?)"', file.read_text("utf-8")))


def test_every_page_has_a_preview():
    for file in set(DIST.glob("*.html")) - {DIST / "offline.html"}:
        found = preview(file)
        assert found["title"], file
        assert len(found["description"]) > 30, file
        assert struct.unpack(">II", (DIST / found["image"]).read_bytes()[16:24]) == (1200, 630)
    pages = [DIST / template.name for template in WEB.glob("pages/*.html")]
    assert len({preview(page)["image"] for page in pages}) == len(pages)


@pytest.mark.parametrize(
    ("address", "folder"),
    [
        ("https://example.org", "https://example.org/"),
        ("https://example.org/floor/index.html", "https://example.org/floor/"),
        ('http://example.org:81/my "é"/a%20b/', "http://example.org:81/my%20%22%C3%A9%22/a%20b/"),
    ],
)
def test_an_address_makes_the_pictures_whole(tmp_path, address, folder):
    copy_site(tmp_path, DIST, address)
    for name in ("maze.html", "embed.html"):
        assert preview(tmp_path / name)["image"] == folder + preview(DIST / name)["image"]


@pytest.mark.parametrize("address", ["", "example.org", "/floor", "https://", "https://a.org/?x=1"])
def test_a_bad_address_is_refused_before_anything_is_written(tmp_path, address):
    with pytest.raises(InputError, match="address must be"):
        copy_site(tmp_path, DIST, address)
    assert list(tmp_path.iterdir()) == []


def test_the_notices_have_every_licence_file_of_every_wheel():
    (published,) = (path.read_text("utf-8") for path in DIST.glob("assets/licences-*"))
    files = [path for path in UNPACKED.glob("*.dist-info/licenses/**/*") if path.is_file()]
    assert any("dragon4" in path.name for path in files)
    assert [path for path in files if path.read_text("utf-8") not in published] == []


def test_the_notices_keep_up_with_what_is_inside_the_packages():
    """After an upgrade, check what the new version has inside it, and then change its number."""
    text, pinned = notices(), json.loads((WEB / "package.json").read_text())["dependencies"]
    assert f"Pyodide {pinned['pyodide']} and hiwire" in text
    assert f"d3, in Plotly {pinned['plotly.js']}" in text
    assert f"xz-decompress {pinned['xz-decompress']}" in text
    for library in ("expat", "libffi", "libmpdec", "zstd", "bzip2", "zlib"):
        assert f"\n{library}, in the interpreter\n" in text
    listing = text.split("The crates in")[1].split("=====")[0]
    crates = dict(re.findall(r"^([\w-]+) [\d.]+: (.*)", listing, re.M))
    assert "calamine" in crates
    for crate, terms in crates.items():
        if "Apache-2.0" not in terms or " AND " in terms:
            assert f"\n{crate}, in python-calamine\n" in text


def test_the_citation_has_this_version():
    assert f"\nversion: {__version__}\n" in (ROOT / "CITATION.cff").read_text("utf-8")


def test_the_build_finds_what_the_oldest_browsers_lack(tmp_path):
    (tmp_path / "new.js").write_text("URL.canParse(a); a.checkVisibility(); requestIdleCallback(a)")
    (tmp_path / "new.css").write_text("a:has(b) { color: light-dark(red, blue) }")
    (tmp_path / "old.js").write_text("new URL(a); a.replaceChildren(); structuredClone(a.at(1))")
    (tmp_path / "old.css").write_text("a:is(b) { inset: 0 }")
    code = "import {faults} from './steps/floor.mjs'; console.log(await faults(process.argv[1]))"
    line = [node(), "--input-type=module", "-e", code, tmp_path]
    found = subprocess.check_output(line, cwd=WEB, text=True)
    for name in ("canParse", "checkVisibility", "requestIdleCallback", "'has'", "light-dark"):
        assert name in found
    assert "old." not in found


def test_the_docs_state_the_floor_that_is_enforced():
    floor = re.search(r"FLOOR = {(.*)}", (WEB / "steps/floor.mjs").read_text("utf-8"))[1]
    row = " | ".join(re.findall(r"[\d.]+", floor))
    assert f"| {row} |" in (ROOT / "docs/hosting.md").read_text("utf-8")
