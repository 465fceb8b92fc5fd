"""Values other than the defaults, for any setting of any feature."""

from bayes_floor.fields import Choice, Maybe, Number, Numbers, Switch, Text, Whole

# Where the rule below would give a value that is refused, or that takes long.
CHOSEN = {"within": (2.7, 83), "k": 23.7, "scatter": 0.47, "max_lag": 4, "experiments": 37}


def another(field):
    """A good value that is not the default, and is unlikely to turn up in a result by chance."""
    kind = field.given if isinstance(field, Maybe) else field
    if field.name in CHOSEN:
        return CHOSEN[field.name]
    match kind:
        case Switch():
            return not field.default
        case Choice():
            return next(option for option in kind.options if option != field.default)
        case Numbers():
            return tuple(round(number * 1.13, 3) for number in field.default)
        case Whole():
            return field.default * 3 // 4 + 1 if field.default > 4 else field.default + 3
        case Number():
            return round(field.default * 0.87, 4)
        case Text():
            return 'The "first" cohort\'s <b>rats</b>'
    raise AssertionError(f"Give {field.key} a value in CHOSEN.")


def changed(fields):
    """The page's settings, with each of these changed."""
    return {field.key: field.write(another(field)) for field in fields}
