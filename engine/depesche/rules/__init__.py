"""The rules of Diplomacy as pure functions: 2023 rulebook, preferences of the DATC 3.4."""
