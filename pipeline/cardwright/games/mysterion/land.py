"""The board as a graph."""

from collections.abc import Mapping

from cardwright.content.model import Card, Game
from cardwright.engine.box import copies


class Land:
    """The spaces of a game, and how far apart they lie. A route leads both ways."""

    def __init__(self, game: Game) -> None:
        self.communities = tuple(dict.fromkeys(copies(game, "community")))
        self.sanctuaries = tuple(dict.fromkeys(copies(game, "sanctuary")))
        self.spaces = self.communities + self.sanctuaries
        self.majority = len(self.communities) // 2 + 1
        routes = {frozenset((space, game.card(end))) for space in self.spaces for end in space.fields["routes"]}
        self.neighbours = {
            space: tuple(other for other in self.spaces if other is not space and {space, other} in routes)
            for space in self.spaces
        }
        #: From each space, the steps to every space that it can reach, nearest first.
        self.distances = {space: self._walk(space) for space in self.spaces}

    def _walk(self, start: Card) -> Mapping[Card, int]:
        distances = {start: 0}
        frontier = [start]
        for space in frontier:
            for neighbour in self.neighbours[space]:
                if neighbour not in distances:
                    distances[neighbour] = distances[space] + 1
                    frontier.append(neighbour)
        return distances

    def within(self, start: Card, steps: int) -> list[Card]:
        """The other spaces that so many steps reach."""
        return [space for space, distance in self.distances[start].items() if 0 < distance <= steps]

    def distance(self, start: Card, end: Card) -> int:
        """The steps between two spaces; more than any route has, if none joins them."""
        return self.distances[start].get(end, len(self.spaces))

    def nearest_sanctuaries(self, start: Card) -> list[Card]:
        least = min(self.distance(start, sanctuary) for sanctuary in self.sanctuaries)
        return [sanctuary for sanctuary in self.sanctuaries if self.distance(start, sanctuary) == least]
