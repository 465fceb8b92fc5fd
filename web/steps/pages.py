"""The pages: every template in `web/pages`, and an embed for each figure that they show."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from bayes_floor import examples, words
from bayes_floor.acquisition import animals, measured, settings
from bayes_floor.acquisition.laws import verdict
from bayes_floor.api import function
from bayes_floor.catalogue import find, topics
from bayes_floor.choice import flock, game, maze, norms
from bayes_floor.drawing import chart, plane, verdicts
from bayes_floor.drawing.colours import PALETTE
from bayes_floor.feature import Feature
from bayes_floor.fields import Choice, Field
from bayes_floor.figures.lab import _keys
from bayes_floor.view import View

from . import samples
from .bake import default_view
from .tools import WEB

THEME = Choice("theme", "Theme", "auto", ("auto", "light", "dark"))
EXAMPLE = Choice("example", "Example", "none", ("none", *examples.EXAMPLES))

MODULES = (
    *(animals, measured, settings, verdict, flock, game, maze, norms),
    *(chart, plane, verdicts, words, examples, samples),
)
"""Where templates find their constants and wording. Each is there under its own short name."""


def templates() -> Environment:
    environment = Environment(
        loader=FileSystemLoader(WEB / "pages"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals.update({module.__name__.split(".")[-1]: module for module in MODULES})
    environment.globals.update(compute=function, palette=PALETTE, keys=_keys)
    return environment


@cache
def fields(*names: str) -> dict[str, Field[Any]]:
    """The settings that these features have on a page, by their keys."""
    found: dict[str, Field[Any]] = {THEME.key: THEME}
    for feature in map(find, names):
        if feature.private:
            found[EXAMPLE.key] = EXAMPLE
        for field in feature.page_inputs:
            field = replace(field, linked=False) if feature.private else field
            assert found.setdefault(field.key, field) == field, f"two settings are {field.key}"
    return found


class Page:
    """A template, rendered. It sets its own `title` and `description` and, for the navigation,
    its `label` and `order`. To the template it is `page`, and notes the features that it shows.

    In the one-file site, which stands `alone`, links to other pages are anchors.
    """

    def __init__(
        self,
        file: str,
        template: str,
        pictures: Mapping[str, str],
        alone: bool = False,
        **given: Any,
    ) -> None:
        self.file, self.pictures, self.alone = file, pictures, alone
        self.embedded = "embed" in given
        self.home: str = given.get("home", file)
        self.shown: list[str] = []
        self.pinned: list[str] = []
        """The settings whose controls stand above the section that is being written."""
        environment = templates()
        environment.globals["page"] = self
        self.about = environment.get_template(template).make_module(given)
        self.body = str(self.about)

    @property
    def anchor(self) -> str:
        return f"{self.file.removesuffix('.html')}-page"

    def href(self, file: str) -> str:
        return f"#{file.removesuffix('.html')}-page" if self.alone else file

    def feature(self, name: str) -> Feature:
        if name not in self.shown:
            self.shown.append(name)
        return find(name)

    def view(self, name: str) -> View:
        return default_view(name)

    def field(self, key: str) -> Field[Any]:
        return fields(*topics())[key]

    def embed_file(self, name: str) -> str:
        """The first figure of the site has the plain name."""
        first = self.file == "index.html" and name == self.shown[0]
        return "embed.html" if first else f"embed-{name}.html"


def full_pages(pictures: Mapping[str, str], alone: bool = False) -> list[Page]:
    found = [Page(path.name, path.name, pictures, alone) for path in WEB.glob("pages/*.html")]
    return sorted(found, key=lambda page: getattr(page.about, "order"))  # noqa: B009


def embeds(pages: list[Page]) -> list[Page]:
    homes = {name: page for page in reversed(pages) for name in page.shown if find(name).has_embed}
    return [
        Page(file, "parts/embed.html", home.pictures, embed=name, home=home.file)
        for name, home in homes.items()
        for file in sorted({home.embed_file(name), f"embed-{name}.html"})
    ]
