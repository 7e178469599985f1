"""A scout explores a map, and then picks a hiding place: bot.py [MAP]"""

import sys
from collections import deque

import numpy as np
from numpy.typing import NDArray

import vantage

Cell = tuple[int, int]


def way_to_nearest(goals: NDArray[np.bool_], start: Cell, walkable: NDArray[np.bool_]) -> list[Cell]:
    """The cells from beside the start to the nearest goal, or none."""
    came_from, frontier = {start: start}, deque([start])
    while frontier:
        x, y = cell = frontier.popleft()
        if goals[y, x]:
            way = []
            while cell != start:
                way.append(cell)
                cell = came_from[cell]
            return way[::-1]
        for u, v in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
            if 0 <= v < walkable.shape[0] and 0 <= u < walkable.shape[1] and walkable[v, u] and (u, v) not in came_from:
                came_from[u, v] = cell
                frontier.append((u, v))
    return []


world = vantage.Map(sys.argv[1] if len(sys.argv) > 1 else None).start(terrain_hides=True)
player, start = min(world.starts().items())
scout = world.spawn(start, owner=player, sight=world.scout_sight)
view = world.view(player)

# Feature layers, over the cells that units walk on.
walkable, grid = world.walkable()
hides = world.analyze().layer(world.on_ground(grid.centres()), lambda area: "hiding_place" in area.attributes)
fog_cells = np.clip(view.grid.cell_at(grid.centres()), 0, (view.grid.width - 1, view.grid.height - 1))


def explored() -> NDArray[np.bool_]:
    return np.asarray(view.explored()[fog_cells[..., 1], fog_cells[..., 0]])


def walk(here: Cell, goals: NDArray[np.bool_]) -> Cell:
    way = way_to_nearest(goals, here, walkable)
    for cell in way:
        world.step(scout, world.on_ground(grid.centre_of(cell)))
    return way[-1] if way else here


open_cells = np.argwhere(walkable)[:, ::-1]
x, y = open_cells[np.argmin(np.sum((open_cells - grid.cell_at(start)) ** 2, axis=1))].tolist()
for _ in range(150):
    x, y = walk((x, y), ~explored())
x, y = walk((x, y), hides & explored())

print(f"In {world.step_count} steps the scout explored {explored()[walkable].mean():.0%} of the open ground.")
print(f"It hides at {grid.centre_of((x, y))}." if hides[y, x] else "It found nowhere to hide.")
world.minimap().draw(view).save("bot.png")
