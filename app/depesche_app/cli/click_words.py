"""Click's own help and error words, through Depesche's catalogues."""

import click

from depesche.base.i18n import Text, _

# Listed so that the catalogue holds them; click fills in the fields itself.
WORDS = (
    Text("Usage:"),
    Text("Options"),
    Text("Commands"),
    Text("required"),
    Text("default: {default}"),
    Text("Show this message and exit."),
    Text("Aborted!"),
    Text("Error: {message}"),
    Text("Try '{command} {option}' for help."),
    Text("Missing command."),
    Text("Missing argument"),
    Text("Missing option"),
    Text("No such command {name!r}."),
    Text("No such option {name!r}."),
    Text("Did you mean {possibility}?"),
    Text("(Did you mean one of: {possibilities}?)"),
    Text("Got unexpected extra argument ({args})"),
    Text("Got unexpected extra arguments ({args})"),
    Text("Option {name!r} does not take a value."),
    Text("Option {name!r} requires an argument."),
    Text("Invalid value: {message}"),
    Text("Invalid value for {param_hint}: {message}"),
    Text("Choose from:\n\t{choices}"),
    Text("{value!r} is not one of {choices}."),
    Text("{value!r} is not a valid {number_type}."),
    Text("{value} is not in the range {range}."),
)


def translate_click() -> None:
    """Click asks gettext's global domain, which knows neither our catalogues nor the language of Windows."""
    for module in (click.core, click.decorators, click.exceptions, click.formatting, click.parser, click.types):
        vars(module).update(_=_, ngettext=lambda one, several, count: _(one if count == 1 else several))
