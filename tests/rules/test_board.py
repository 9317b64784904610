"""The shipped board against the printed one."""

import pytest

from tests.table import ARKHAM, DUNWICH, INNSMOUTH, KINGSPORT, Table, base_rules, miskatonic, place

ROWS = [
    (ARKHAM, "Train Station", "bus start", "University, Cafe"),
    (ARKHAM, "University", "star", "Train Station, Police Station, Park"),
    (ARKHAM, "Police Station", "", "University, Park, Secret Lodge"),
    (ARKHAM, "Park", "gate", "University, Police Station, Secret Lodge"),
    (ARKHAM, "Secret Lodge", "star", "Police Station, Park, Diner"),
    (ARKHAM, "Diner", "bus", "Secret Lodge, Junkyard"),
    (INNSMOUTH, "Junkyard", "", "Diner, Pawn Shop"),
    (INNSMOUTH, "Pawn Shop", "star", "Junkyard, Hospital, Factory"),
    (INNSMOUTH, "Hospital", "gate cure", "Pawn Shop, Factory"),
    (INNSMOUTH, "Factory", "bus", "Pawn Shop, Hospital, Boardwalk"),
    (INNSMOUTH, "Boardwalk", "", "Factory, Docks"),
    (INNSMOUTH, "Docks", "star", "Boardwalk, Woods"),
    (KINGSPORT, "Woods", "star", "Docks, Market, Great Hall"),
    (KINGSPORT, "Great Hall", "star", "Woods, Market, Swamp"),
    (KINGSPORT, "Market", "bus", "Woods, Great Hall, Theater, Wharf"),
    (KINGSPORT, "Theater", "", "Market"),
    (KINGSPORT, "Wharf", "", "Market, Graveyard"),
    (KINGSPORT, "Graveyard", "gate", "Wharf"),
    (DUNWICH, "Cafe", "", "Train Station, Church"),
    (DUNWICH, "Church", "cure", "Cafe, Old Mill, Historic Inn, Farmstead"),
    (DUNWICH, "Old Mill", "gate", "Church"),
    (DUNWICH, "Historic Inn", "star bus", "Church, Farmstead"),
    (DUNWICH, "Farmstead", "", "Church, Historic Inn, Swamp"),
    (DUNWICH, "Swamp", "star", "Farmstead, Great Hall"),
]
EVERYWHERE = {name for _, name, _, _ in ROWS}


def locations_of(town):
    return {name for its_town, name, _, _ in ROWS if its_town == town}


@pytest.mark.parametrize(("town", "name", "has", "roads"), ROWS, ids=[row[1] for row in ROWS])
def test_location(town, name, has, roads):
    board = miskatonic().board
    location, has = board.locations[place(name)], has.split()
    assert location.town == town
    assert location.cure == ("cure" in has)
    assert (board.start == place(name)) == ("start" in has)

    table = Table(at=name, hands=[[town]], shoggoths=["Theater"], summons=[name])
    assert table.destinations("walk") == set(roads.split(", "))
    assert bool(table.offers("bus")) == ("bus" in has)
    assert bool(table.offers("gate")) == ("gate" in has)
    table.end_turn()
    assert table.cultists[name] == 1
    assert table.shoggoths == ["Market" if "star" in has else "Theater"]


def test_the_size_of_the_board():
    board = miskatonic().board
    assert board.towns == ("Arkham", "Innsmouth", "Kingsport", "Dunwich")
    assert (len(board.locations), len(board.roads)) == (24, 29)


def test_the_towns_are_connected_in_a_ring():
    assert list(map(set, base_rules().routes.connected_towns)) == [
        {DUNWICH, INNSMOUTH},
        {ARKHAM, KINGSPORT},
        {INNSMOUTH, DUNWICH},
        {KINGSPORT, ARKHAM},
    ]
