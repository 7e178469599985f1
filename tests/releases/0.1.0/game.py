"""A game written against 0.1.0. Red's scout passes a tree and a tower, and stops under a cliff on which blue stands."""

import numpy as np

import vantage

RED, BLUE = 0, 1
GRID = vantage.Grid(32, 16, cell_size=32)


def expect(given: object, expected: object) -> None:
    """Unlike an assertion, it is not switched off by -O."""
    if given != expected:
        raise AssertionError(f"{given!r} is not {expected!r}")


def check_last_view(view: vantage.View) -> None:
    expect((view.player, view.grid), (RED, GRID))
    fog = view.fog()
    expect([fog[8, 4], fog[6, 23], fog[6, 24]], [vantage.EXPLORED, vantage.VISIBLE, vantage.UNEXPLORED])
    expect((view.visible()[8, 4], view.explored()[8, 4]), (False, True))
    expect(view.relations()[:2].tolist(), [vantage.Relation.OWN, vantage.Relation.NEUTRAL])
    seen = {
        vantage.Kind(each["kind"]): (each["position"].tolist(), each["owner"], each["health"], each["is_remembered"])
        for each in view.sightings()
    }
    expect(len(view.sightings()), 3)
    expect(seen[vantage.Kind.UNIT], ([688, 208, 0], RED, 0, False))
    expect(seen[vantage.Kind.BUILDING], ([144, 272, 0], BLUE, 500, True))
    expect(seen[vantage.Kind.SCENERY], ([272, 144, 0], vantage.NOBODY, 0, True))


def check_markup(world: vantage.World) -> None:
    markup = world.markup()
    ford = markup.add("box", [(640, 0), (704, 512)], name="Ford", category="water", attributes={"sound": "splash"})
    area = markup.at((688, 208, 0))
    expect((area.attributes, area.volumes, area.water), ({"sound": "splash"}, [ford], True))
    expect([(volume.name, volume.area) for volume in markup.volumes()], [("Ford", 64 * 512)])
    wet = markup.layer(world.on_ground(GRID.centres()), lambda area: area.water)
    expect((wet.shape, wet.sum(), wet[:, 20:22].all()), ((16, 32), 32, True))


def check_minimap(world: vantage.World) -> None:
    minimap = world.minimap(128)
    picture = minimap.draw(world.view(RED), seconds=1)
    expect((picture.pixels.shape, picture.png[:4]), ((128, 128, 4), b"\x89PNG"))
    expect(np.array_equal(picture.pixels, minimap.draw(world.view(BLUE), seconds=1).pixels), False)


def check_bare_fog() -> None:
    fog = vantage.Fog(16, 16, viewers=2)
    fog.add_blockers((10, 8))
    fog.update([(8, 8), (8, 8)], 5, viewer=[0, 1], is_air=[False, True])
    expect(fog.cells(0)[8, 10:12].tolist(), [vantage.VISIBLE, vantage.UNEXPLORED])
    expect(np.count_nonzero(vantage.Fog.load(fog.save()).cells(1)), 81)


def main() -> None:
    levels = np.zeros(GRID.shape, np.uint8)
    levels[:, 24:] = 1
    world = vantage.World(GRID, players=2, levels=levels)
    scout, lookout, archer = world.spawn(
        GRID.centre_of([(4, 4), (24, 6), (10, 4)]), owner=[RED, BLUE, BLUE], sight=[192, 192, 0]
    )
    world.spawn(GRID.centre_of((8, 4)), kind=vantage.Kind.SCENERY, blocks_sight=True)
    tower = world.spawn(GRID.centre_of((4, 8)), owner=BLUE, kind=vantage.Kind.BUILDING, health=500)
    world.set_relation(RED, BLUE, vantage.Relation.NEUTRAL)
    view = world.view(RED)
    world.view(BLUE)
    expect(world.explain(RED, archer), (False, "behind_blocker"))
    expect(np.argwhere(world.blockers()).tolist(), [[4, 8]])

    server, client = vantage.Encoder(max_packet_size=200), vantage.Decoder()
    for x in range(5, 22):
        world.step(scout, GRID.centre_of((x, 6)))
        packets = server.encode(view)
        if x % 4 == 0:
            continue  # They are lost.
        expect(client.receive(packets), True)
        server.acknowledge(client.acknowledgement())
    check_last_view(client.view())
    expect(world.explain(RED, lookout), (False, "on_higher_ground"))
    expect(world.explain(BLUE, scout), (True, "in_sight"))

    # Out of sight, so red must not learn of it.
    world.change(tower, health=20)
    world.ping(RED, (100, 200), sender=BLUE, kind=1)
    world.step()
    check_last_view(view)
    expect([(mark["kind"], mark["owner"], mark["value"]) for mark in view.marks()], [(vantage.Mark.PING, BLUE, 1)])

    check_markup(world)
    check_minimap(world)
    check_bare_fog()

    loaded = vantage.World.load(world.save())
    expect((loaded.hash(), loaded.step_count), (world.hash(), 18))
    expect(loaded.entities(tower)["health"].tolist(), [20])
    check_last_view(loaded.view(RED))
    loaded.share_vision(BLUE, RED)
    loaded.remove(archer)
    loaded.step()
    expect(loaded.explain(RED, lookout), (True, "in_sight"))
    try:
        loaded.move(archer, (0, 0))
    except vantage.Error:
        return
    raise AssertionError("An entity that was removed could be moved")


if __name__ == "__main__":
    main()
