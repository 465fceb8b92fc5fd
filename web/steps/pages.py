"""The site's pages, from the templates in `web/pages`."""

import json
from collections.abc import Callable
from typing import Any, NamedTuple

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from bayes_floor.acquisition import animals, settings
from bayes_floor.features import FEATURES, HELD
from bayes_floor.fields import Choice, Field
from bayes_floor.views import colours, words

from .bake import frames, rule
from .tools import WEB

THEME = Choice("theme", "Theme", "auto", ("auto", "light", "dark"))

# Settings that say how the page is being used, and so stay out of links.
UNLINKED = [HELD.name]


class Page(NamedTuple):
    """`views` are the features on the page, the leading one first."""

    name: str
    views: tuple[str, ...]


PAGES = [Page("index.html", ("observer", "fit", "distribution", "curves", "slopes", "fairness"))]

TEMPLATES = Environment(
    loader=FileSystemLoader(WEB / "pages"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
TEMPLATES.globals.update(animals=animals, settings=settings, words=words, palette=colours.PALETTE)


def compact(value: object) -> str:
    return json.dumps(value, separators=(",", ":"), ensure_ascii=False)


def render(page: Page, assets: dict[str, bytes], publish: Callable[[str, bytes], str]) -> str:
    """A page's HTML. `publish` stores an asset and gives its address."""
    baked = {name: frames(name, every_stop=name == "observer") for name in page.views}
    # Browsers parse JSON text faster than the same object as code.
    script = f"self.baked=JSON.parse({compact(baked)!a})".encode()
    assets = assets | {"baked.js": script}
    css = assets.pop("page.css").decode()
    urls = {name: publish(name, data) for name, data in assets.items()}
    fields: dict[str, Field[Any]] = {
        f.name: f for view in page.views for f in FEATURES[view].inputs
    }
    fields[THEME.name] = THEME
    config = {
        "files": {name.split(".")[0]: url for name, url in urls.items()},
        "rules": {name: rule(field) for name, field in fields.items()},
        "views": {view: [field.name for field in FEATURES[view].inputs] for view in page.views},
        "unlinked": UNLINKED,
        "dark": dict(colours.PALETTE.values()),
    }
    return TEMPLATES.get_template(page.name).render(
        urls=urls,
        css=css,
        config=compact(config),
        fields=fields,
        views={name: baked[name]["base"] for name in page.views},
    )
