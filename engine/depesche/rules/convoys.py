from collections.abc import Container, Iterator

from depesche.board.places import Province, Terrain


def shortest_route(origin: Province, target: Province, seas: Container[Province]) -> tuple[Province, ...]:
    """The fewest of `seas` that link two shores, or nothing. Other provinces in `seas` are ignored."""
    routes: dict[Province, tuple[Province, ...]] = {origin: ()}
    queue = [origin]
    for province in queue:
        for sea in sorted(other for other in province.fleet_neighbours if other in seas):
            if sea.terrain is Terrain.SEA and sea not in routes:
                routes[sea] = (*routes[province], sea)
                if target in sea.fleet_neighbours:
                    return routes[sea]
                queue.append(sea)
    return ()


def direct_routes(origin: Province, target: Province, seas: Container[Province]) -> Iterator[tuple[Province, ...]]:
    """Every route over `seas` from which no fleet could be left out."""

    def extend(route: tuple[Province, ...], last: Province, passed: set[Province]) -> Iterator[tuple[Province, ...]]:
        for sea in sorted(last.fleet_neighbours - passed):
            if sea in seas and sea.terrain is Terrain.SEA:
                if target in sea.fleet_neighbours:
                    yield (*route, sea)
                else:
                    yield from extend((*route, sea), sea, passed | last.fleet_neighbours)

    return extend((), origin, set())
