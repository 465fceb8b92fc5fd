"""The package as users get it: from a wheel, and from a git URL."""

import json
import os
import re
import shutil
import subprocess
import sys
import time
from urllib.request import urlopen

import pytest

import reference
from installing import install, run, succeed
from web.steps.tools import DIST


def contents(folder):
    return {p.relative_to(folder): p.read_bytes() for p in folder.rglob("*") if p.is_file()}


@pytest.fixture(scope="module", params=["wheel", "git"])
def installed(request, repository, tmp_path_factory):
    """The path of the installed command."""
    from_git = request.param == "git"
    source = f"git+{repository.as_uri()}" if from_git else request.getfixturevalue("wheel")
    return install(source, tmp_path_factory.mktemp(request.param)) / "bayes-floor"


def test_observer_needs_nothing_on_path(installed, tmp_path):
    out = succeed(installed, "observer", "--json", cwd=tmp_path, env=os.environ | {"PATH": ""})
    assert json.loads(out)["medians"] == reference.SAMPLED[60][0]


def test_site_is_identical_to_a_build_made_elsewhere(installed, tmp_path):
    for _ in range(2):
        succeed(installed, "site", tmp_path / "my site")
    built, expected = contents(tmp_path / "my site"), contents(DIST)
    assert built.keys() == expected.keys()
    assert [name for name in built if built[name] != expected[name]] == []


def test_site_takes_its_address_as_the_pages_workflow_gives_it(installed, tmp_path):
    succeed(installed, "site", tmp_path, "--address", "https://example.org/floor")
    html = (tmp_path / "index.html").read_text("utf-8")
    assert 'property="og:image" content="https://example.org/floor/assets/index-' in html


def test_site_leaves_other_peoples_files_alone(installed, tmp_path):
    (tmp_path / "index.html").write_text("My blog")
    result = run(installed, "site", tmp_path)
    assert result.returncode == 2
    assert "index.html would be overwritten" in result.stderr
    assert list(contents(tmp_path).values()) == [b"My blog"]


def test_serve(installed, tmp_path):
    line = [installed, "serve", "--port", "0"]
    with subprocess.Popen(line, stdout=subprocess.PIPE, text=True, cwd=tmp_path) as server:
        try:
            url = re.search(r"http://127\.0\.0\.1:\d+/", server.stdout.readline())[0]
            html = urlopen(url).read()
            script = urlopen(url + re.search(rb'src="(assets/.*?)"', html)[1].decode())
        finally:
            server.terminate()
    assert html == (DIST / "index.html").read_bytes()
    assert script.headers["Content-Type"] == "text/javascript"


def test_building_a_wheel_without_node_says_so(repository, tmp_path):
    line = [sys.executable, "-m", "pip", "wheel", "--no-deps", "--no-build-isolation", repository]
    result = run(*line, cwd=tmp_path, env=os.environ | {"PATH": str(tmp_path)})
    assert result.returncode != 0
    assert "needs Node 20 or later" in result.stdout + result.stderr


def test_an_interrupted_build_recovers(repository):
    def build():
        return subprocess.Popen([sys.executable, "-m", "web.steps.site"], cwd=repository)

    shutil.rmtree(repository / "dist", ignore_errors=True)
    with build() as interrupted:
        while not (repository / "dist.part/assets").exists():
            assert interrupted.poll() is None
            time.sleep(0.01)
        interrupted.kill()
    (repository / ".cache/wheels/.stamp").unlink()  # As if the download had been cut short too.
    shutil.rmtree(repository / ".cache/wheels/unpacked/numpy")
    assert build().wait() == 0
    assert contents(repository / "dist") == contents(DIST)
