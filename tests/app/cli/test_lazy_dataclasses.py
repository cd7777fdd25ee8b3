import dataclasses
import sys
from types import ModuleType

import pytest

from depesche_app.cli.lazy_dataclasses import compile_methods_when_called

SOURCE = """
from dataclasses import dataclass, field

@dataclass(frozen=True, order=True, slots=True)
class Spot:
    name: str
    method: int = 1

@dataclass(frozen=True)
class Port(Spot):
    ships: list = field(default_factory=list)
"""


@pytest.fixture
def classes(monkeypatch):
    monkeypatch.setitem(vars(dataclasses), "_create_fn", vars(dataclasses).get("_create_fn"))
    compile_methods_when_called()
    module = ModuleType("depesche.example")
    monkeypatch.setitem(sys.modules, module.__name__, module)
    exec(SOURCE, vars(module))
    return module.Spot, module.Port


def test_they_behave_as_ever_at_the_first_call_and_the_next(classes):
    spot, port = classes
    for _ in range(2):
        assert repr(port(name="KIE", method=2)) == "Port(name='KIE', method=2, ships=[])"
        assert {spot("KIE"): 1}[dataclasses.replace(spot("BER"), name="KIE")] == 1
        assert spot("BER") < spot("KIE") != port("KIE")
        with pytest.raises(dataclasses.FrozenInstanceError):
            port("KIE").name = "BER"
        with pytest.raises(TypeError, match="missing 1 required"):
            spot()


def test_a_method_that_was_called_has_no_detour_left(classes):
    spot, _port = classes
    spot("KIE")
    assert spot.__init__.__code__.co_varnames[:3] == ("self", "name", "method")
