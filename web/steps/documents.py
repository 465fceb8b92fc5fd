"""A page made whole: with its head, its styles, and the addresses of all that it may fetch."""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from bayes_floor.catalogue import find

from .bake import frames, rule
from .pages import Page, fields, templates
from .pictures import VARIABLES
from .runtime import STARTERS


def compact(value: object) -> str:
    return json.dumps(value, separators=(",", ":"), ensure_ascii=False)


@dataclass(frozen=True)
class Documents:
    """`runtime` has the files of Python, and `assets` all others. `publish` stores a file of a
    name, and gives its address."""

    assets: dict[str, bytes]
    runtime: dict[str, bytes]
    publish: Callable[[str, bytes], str]

    def write(self, pages: Sequence[Page], navigation: Sequence[Page]) -> str:
        """The HTML of the first page. Any others are inside it, for the one-file site."""
        page, shown = pages[0], list(dict.fromkeys(name for each in pages for name in each.shown))
        starters = [f"{name}.bin" for name in (*STARTERS, shown[0])]
        config = {
            "runtime": {file: self.publish(file, data) for file, data in self.runtime.items()},
            "starters": {file: len(self.runtime[file]) for file in starters},
            "scripts": self._scripts(page, shown),
            "first": shown[0],
            "rules": {key: rule(field) for key, field in fields(*shown).items()},
            "views": {name: [field.key for field in find(name).page_inputs] for name in shown},
            "palette": VARIABLES,
        }
        styles = ["page.css", *(f"figures/{name}.css" for name in shown)]
        preview = page.home.replace(".html", ".png")
        return (
            templates()
            .get_template("parts/document.html")
            .render(
                page=page,
                others=pages[1:],
                navigation=navigation,
                asset=lambda name: self.publish(name, self.assets[name]),
                css="".join(self.assets.get(name, b"").decode() for name in styles),
                config=compact(config),
                preview=preview if preview in self.assets else "index.png",
            )
        )

    def _scripts(self, page: Page, shown: list[str]) -> dict[str, str]:
        scripts = {"plotly": self.assets["plotly.js"]}
        for name in shown:
            # The frames come last: the page takes them as the sign that the whole script has run.
            scripts[name] = self.assets.get(f"figures/{name}.js", b"") + _baked(name)
            # Fetched only by a reader who saves something before Python is there.
            if find(name).has_figure and not (find(name).private or page.embedded or page.alone):
                scripts[f"{name}/export"] = _baked(f"{name}/export")
        return {
            f"{name}.js": self.publish(f"{name.replace('/', '-')}.js", script)
            for name, script in scripts.items()
        }


def _baked(view: str) -> bytes:
    """A classic script, which loads where a fetch cannot. JSON text parses faster than code."""
    return (
        f"self.baked={{...self.baked,...JSON.parse({compact({view: frames(view)})!a})}};".encode()
    )
