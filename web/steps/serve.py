"""Serve `dist/` as the installed command serves its own copy."""

import sys
from contextlib import suppress

from bayes_floor import InputError
from bayes_floor.cli import PORT
from bayes_floor.hosting import serve

from .tools import DIST

try:
    with suppress(KeyboardInterrupt):
        serve(PORT.read(sys.argv[1]), DIST)
except InputError as error:
    print(error, file=sys.stderr)
    sys.exit(2)
