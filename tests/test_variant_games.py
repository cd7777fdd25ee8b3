"""Three years of each variant, as its players and its GM would play them."""

from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from depesche.board.variants import find_board, remove_board, shipped_ids
from depesche.desk.desk import Desk
from depesche.desk.inbox import Status
from depesche.desk.letters.example_mail import example_orders
from depesche.desk.letters.to_players import opening_letter
from depesche.draft.game import PlayerGame, Received
from depesche.draft.incoming import arrivals_in_file
from depesche.draft.outgoing import order_mail
from depesche.draft.report_checks import CheckResult, checks_of
from depesche.draft.saved_games import GameStore
from depesche.draft.worksheet import Worksheet
from depesche.foreign.pack import add_variants
from depesche.mail.composing import as_eml
from depesche.notation.sheet import Entry, OrderSheet, Waiver
from depesche.reading.reader import read_orders
from depesche.report.record import read_record, write_record
from depesche.rules.options import build_options, convoy_options, move_targets, support_options
from depesche.rules.orders import Hold, Move, Remove
from depesche.rules.phase import Phase, Season, Step, Turn
from depesche.rules.position_json import opening_position
from tests.foreign.helpers import TWIN_SHORES, largest_pack

# Real packs are not ours to ship, so they are played only where they lie beside the project.
REAL_PACKS = sorted((Path(__file__).parents[2] / "shared" / "cases" / "jdip").glob("*/"))


def random_sheet(random, position, power):
    if position.phase.step is Step.ADJUSTMENTS:
        builds, units = build_options(position, power), position.units_of(power)
        lines = builds if position.surplus(power) > 0 else [Remove(unit.name) for unit in units]
        return OrderSheet(adjustments=(*map(Entry, random.sample(lines, len(lines))), Waiver()))
    moves = []
    for unit in position.units_of(power):
        steps = [Move(unit.name, target) for target in move_targets(position, unit)]
        prizes = [move for move in steps if move.target.province.is_centre]
        prizes = [move for move in prizes if position.owners.get(move.target.province) is not power]
        if (
            unit.province.is_centre
            and position.owners.get(unit.province) is not power
            and position.phase.turn.season is Season.AUTUMN
        ):
            prizes = [Hold(unit.name)]
        kinds = (prizes, prizes, steps, support_options(position, unit), convoy_options(position, unit))
        moves.append(Entry(random.choice(random.choice(kinds) or [Hold(unit.name)])))
    return OrderSheet(tuple(moves), standard_retreat=True)


def play_three_years(board, folder, language):
    path, random = folder / f"{board.variant}.depesche", Random(board.variant)
    desk = Desk.new(path, "V-0001", {"language": language}, opening_position(board))
    if board.variant not in shipped_ids():
        remove_board(board.variant)
    (folder / "opening.eml").write_bytes(as_eml(opening_letter(desk)))
    (opening,) = arrivals_in_file(find_board(None), folder / "opening.eml")
    (store := GameStore(PlayerGame.begun_with(opening, board.example_power, "V-0001"))).save()
    end = board.first_year + 3 + (opening.report.position.phase.step is Step.ADJUSTMENTS)
    while not (position := desk.position()).is_over and position.phase.turn.year < end:
        copy, meant, files = store.game, {}, []
        for row in (row for row in desk.inbox().rows if row.status is Status.NOTHING_YET):
            writer = replace(copy, power=row.power)
            sheets = {power: random_sheet(random, position, power) for power in writer.powers}
            meant |= {power: {entry.order for entry in sheet.moves} for power, sheet in sheets.items()}
            files.append(folder / f"{row.power.code}.eml")
            mail = order_mail(writer, Worksheet.of_side(position, row.power, sheets))
            files[-1].write_bytes(as_eml(replace(mail, text=f"// {position.phase.code}\n{mail.text}")))
        assert len(desk.import_files(files).filed) == len(files)
        done = desk.adjudicate()
        assert done.phases, [*map(str, done.obstacles)]
        assert not done.questions
        if position.phase.step is Step.MOVES:
            assert {power: {*done.phases[0].orders.get(power, ())} for power in meant} == meant
        desk, store = Desk(path), GameStore.open(store.path)
        store.game.take_report(received := Received(read_record(write_record(desk.report()), "record")))
        assert {check.result for check in checks_of(store.game, received)} == {CheckResult.CONFIRMED}
        assert store.game.position == desk.position()
        store.save()
    assert desk.position().owners != opening.report.position.owners


@pytest.mark.parametrize("variant", shipped_ids())
def test_a_shipped_variant(tmp_path, variant):
    play_three_years(find_board(variant), tmp_path, ("de", "en")[len(variant) % 2])


@pytest.mark.parametrize("pack", [TWIN_SHORES, *REAL_PACKS], ids=lambda pack: pack.name)
def test_each_variant_of_a_pack_is_refused_with_a_reason_or_played(tmp_path, pack):
    result = add_variants(pack)
    assert result.added or result.refused
    assert all("needs" in reason for _name, reason in result.refused)
    for number, board in enumerate(result.added):
        (folder := tmp_path / board.variant).mkdir()
        play_three_years(board, folder, ("de", "en")[number % 2])


def test_34_powers_on_180_provinces(tmp_path):
    (board,) = add_variants(largest_pack(tmp_path / "pack")).added
    assert (len(board.provinces), len({power.initial for power in board.powers.values()})) == (180, 34)
    play_three_years(board, tmp_path, "de")


@pytest.mark.parametrize("pack", [TWIN_SHORES, *REAL_PACKS[:1]], ids=lambda pack: pack.name)
def test_a_packs_opening_mail_shows_a_move_a_retreat_and_a_build(pack):
    (board,) = add_variants(pack).added
    position = replace(opening_position(board), phase=Phase(Turn(board.first_year, Season.AUTUMN)))
    reading = read_orders(example_orders(board), position, board.example_power)
    assert [*map(str, reading.remarks)] == []
    assert isinstance(reading.sheet.moves[0].order, Move) and reading.sheet.retreats and reading.sheet.adjustments
    assert board.examples["support_move"]
