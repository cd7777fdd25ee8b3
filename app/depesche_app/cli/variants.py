import json
from pathlib import Path

import click

from depesche.base.errors import DepescheError
from depesche.base.files import Json
from depesche.base.i18n import _, ngettext
from depesche.board.board import Board
from depesche.board.variants import added_boards, all_boards, find_board, remove_board, shipped_ids
from depesche_app.cli.arguments import PATH
from depesche_app.cli.terminal import say, write

_as_json = click.option("--json", "as_json", is_flag=True, help=_("Print JSON."))


@click.group(invoke_without_command=True, help=_("List the variants, or add those of a jDip pack."))
@_as_json
@click.pass_context
def variants(context: click.Context, as_json: bool) -> None:
    if context.invoked_subcommand:
        return
    boards = sorted(all_boards(), key=lambda board: (board.variant not in shipped_ids(), -board.player_count))
    if as_json:
        write(json.dumps([_described(board) for board in boards]) + "\n")
        return
    width = max(len(board.variant) for board in boards)
    for board in boards:
        players = ngettext("{n} player", "{n} players", board.player_count)
        say([f"{board.variant:<{width}}  {players:>10}  {board.title}{f' ({board.designer})' * bool(board.designer)}"])
    say(added_boards()[1])


def _described(board: Board) -> Json:
    return {
        "id": board.variant,
        "name": board.title,
        "players": board.player_count,
        "powers": list(board.powers),
        "designer": board.designer,
        "about": board.description,
        "shipped": board.variant in shipped_ids(),
    }


@variants.command(help=_("Add a jDip pack (a folder or ZIP file), or a board in Depesche's own format."))
@click.argument("path", type=PATH)
@_as_json
@click.pass_context
def add(context: click.Context, path: Path, as_json: bool) -> None:
    from depesche.foreign.pack import add_variants

    as_json = as_json or bool(context.parent and context.parent.params["as_json"])
    try:
        result = add_variants(path)
    except DepescheError as error:
        if as_json:
            write(json.dumps({"added": [], "refused": [{"name": path.name, "reason": str(error)}]}) + "\n")
        raise
    if as_json:
        added = [{"id": board.variant, "name": board.title} for board in result.added]
        refused = [{"name": name, "reason": reason} for name, reason in result.refused]
        write(json.dumps({"added": added, "refused": refused}) + "\n")
    else:
        say(_("Added: {name} (--variant {id})", name=board.title, id=board.variant) for board in result.added)
        say(_("Refused: {name}. {reason}", name=name, reason=reason) for name, reason in result.refused)
    if not result.added:
        raise DepescheError(_("No variant of this pack can be played."))


@variants.command(help=_("Remove a variant that was added. Games on it go on unchanged."))
@click.argument("variant")
def remove(variant: str) -> None:
    remove_board(variant)
    say([_("Removed: {name}", name=variant)])


@variants.command(help=_("Print a variant's whole definition, to write a board of your own from."))
@click.argument("variant")
def show(variant: str) -> None:
    write(json.dumps(json.loads(find_board(variant).definition), ensure_ascii=False, indent=1) + "\n")
