import csv
import math
import random
import sqlite3
from contextlib import closing
from datetime import date, timedelta
from pathlib import Path

import pytest

from tactful.catalog.search import Query, find_matches, find_nearest, still_stands
from tactful.catalog.timetable import timetable
from tactful.errors import TactfulError
from tactful.language.reading import Wish
from tactful.project import Project

TODAY = date(2027, 1, 4)
DAYS = {"daily": "Mon Tue Wed Thu Fri Sat Sun", "Thu-Mon": "Thu Fri Sat Sun Mon"}


@pytest.fixture(scope="module")
def catalog():
    return Project(Path(__file__).parents[2]).catalog


def random_request(chance, trips):
    trip = chance.choice(list(trips.values()))
    return {
        "origin": trip["origin"],
        "destination": trip["destination"],
        "start_date": (TODAY + timedelta(chance.randint(1, 900))).isoformat(),
        "nights": chance.randint(2, 16),
        "adults": chance.randint(1, 4),
        "children": chance.randint(0, 2),
        "budget": chance.randint(3, 90) * 10_000,
        "rating": chance.randint(2, 5),
        "amenities": chance.choice(["pool", "spa", "parking"]),
    }


def query(request, **options):
    return Query({name: Wish((value,)) for name, value in request.items()}, TODAY, **options)


def price(trip, request, nights):
    each = int(trip["fare"]) + int(trip["nightly_rate"]) * nights
    return each * (100 * request["adults"] + 70 * request["children"])


def runs(trip, start, nights):
    day = date.fromisoformat(start)
    in_season = trip["season"] == "all year" or 4 <= day.month <= 10
    flies = f"{day:%a}" in DAYS.get(trip["departs"], trip["departs"])
    return in_season and flies and int(trip["min_nights"]) <= nights <= int(trip["max_nights"])


def missed(trip, request, start, nights):
    kept = {
        "origin": trip["origin"] == request["origin"],
        "destination": trip["destination"] == request["destination"],
        "start_date": start == request["start_date"],
        "nights": nights == request["nights"],
        "budget": price(trip, request, nights) <= request["budget"],
        "rating": int(trip["stars"]) >= request["rating"],
        "amenities": request["amenities"] in trip["amenities"].split("|"),
    }
    return {name for name, holds in kept.items() if not holds}


@pytest.mark.parametrize("seed", range(60))
def test_search_agrees_with_reading_every_row(catalog, trips, seed):
    chance = random.Random(seed)
    request = random_request(chance, trips)
    terms = request["start_date"], request["nights"]
    fitting = [t for t in trips.values() if runs(t, *terms) and not missed(t, request, *terms)]
    found = find_matches(catalog, query(request, ranking="cheapest"))
    assert [offer.price for offer in found] == sorted(price(t, request, terms[1]) for t in fitting)[
        :3
    ]

    fixed = set(chance.sample(["start_date", "nights", "budget", "destination", "rating"], 2))
    nearest = find_nearest(catalog, query(request, reluctance=dict.fromkeys(fixed, math.inf)))
    allowed = (t for t in trips.values() if runs(t, *terms))
    if any(missed(t, request, *terms).isdisjoint({*fixed, "origin"}) for t in allowed):
        assert nearest
    if nearest:
        trip = trips[nearest.item]
        assert runs(trip, nearest.start, nearest.length)
        assert nearest.price == price(trip, request, nearest.length)
        assert set(nearest.changes) == missed(trip, request, nearest.start, nearest.length)
        assert fixed.isdisjoint(nearest.changes)
        assert bool(nearest.changes) != bool(fitting)
        assert still_stands(catalog, nearest, query(request))


def test_a_window_holds_the_whole_stay(catalog):
    request = {
        "origin": "Boston",
        "start_date": "2027-05-01",
        "end_date": "2027-05-09",
        "adults": 1,
    }
    offers = find_matches(catalog, query(request, window=True, ranking="longest"))
    assert {(offer.start, offer.end) for offer in offers} == {("2027-05-01", "2027-05-09")}
    assert not find_matches(catalog, query({**request, "nights": 9}, window=True))


def test_a_city_that_the_catalog_lacks_gives_way_to_its_neighbour(catalog, trips):
    request = {"origin": "Boulder", "destination": "Naples", "adults": 1}
    trip = trips[find_nearest(catalog, query(request)).item]
    assert (trip["origin"], trip["destination"]) == ("Denver", "Rome")


def test_an_offer_does_not_stand_once_its_day_has_come(catalog):
    request = query({"origin": "Boston", "adults": 1})
    offer = find_matches(catalog, request)[0]
    assert not still_stands(catalog, offer, Query(request.wishes, date.fromisoformat(offer.start)))


@pytest.mark.parametrize(
    ("starts", "season", "allowed", "barred"),
    [
        ("Fri-Mon", "", "2027-01-03", "2027-01-05"),
        ("monday, Thursday", "Nov - Feb", "2027-01-04", "2027-03-01"),
        ("2027-08-13", "", "2027-08-13", "2027-08-20"),
        ("", "june to august", "2031-07-09", "2031-09-01"),
    ],
)
def test_timetables_as_people_write_them(starts, season, allowed, barred):
    table = timetable(starts, season)
    assert table.allows(date.fromisoformat(allowed))
    assert not table.allows(date.fromisoformat(barred))


REQUEST = {"origin": "Atlanta", "destination": "Amsterdam", "nights": 4, "adults": 2, "rating": 3}


def rewrite(folder, rows, **dialect):
    with (folder / "data/catalog.csv").open("w", newline="", encoding="utf-8-sig") as file:
        writer = csv.writer(file, **dialect)
        writer.writerows([[name.title() for name in rows[0]], *(row.values() for row in rows)])


def test_a_spreadsheets_export_gives_the_same_offers(catalog, untrained, trips):
    rows = [
        {**trip, "origin": trip["origin"].upper(), "fare": f"${int(trip['fare']):,}.00"}
        for trip in list(trips.values())[:20]
    ]
    rewrite(untrained, rows, delimiter=";")
    assert find_matches(Project(untrained).catalog, query(REQUEST)) == find_matches(
        catalog, query(REQUEST)
    )


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"fare": "cheap"}, '"fare" is "cheap"'),
        ({"fare": "1.234,50"}, '"fare" is "1.234,50"'),
        ({"fare": "-5"}, "0 or more"),
        ({"fare": "NaN"}, '"fare" is "NaN"'),
        ({"id": "T0001"}, "also on line 2"),
        ({"departs": "Mon Funday"}, '"Funday" is not a weekday'),
        ({"max_nights": "0"}, '"max_nights" must lie between'),
    ],
)
def test_a_bad_cell_names_its_line(untrained, trips, change, message):
    rewrite(untrained, [trips["T0001"], {**trips["T0002"], **change}])
    with pytest.raises(TactfulError, match=f"catalog.csv:3: .*{message}"):
        _ = Project(untrained).catalog


def test_a_table_in_a_database_is_searched_live(catalog, untrained, trips, edit):
    path = untrained / "shop.db"
    edit(untrained / "ontology.yml", "data/catalog.csv", f"sqlite:///{path}\n  table: trips")
    columns = list(trips["T0001"])
    with closing(sqlite3.connect(path, isolation_level=None)) as database:
        typed = [f"{c} {'FLOAT' if trips['T0001'][c][0].isdigit() else 'TEXT'}" for c in columns]
        database.execute(f"CREATE TABLE trips ({', '.join(typed)})")
        rows = [list(trip.values()) for trip in list(trips.values())[:20]]
        database.executemany(f"INSERT INTO trips VALUES ({', '.join('?' * len(columns))})", rows)
        live = Project(untrained).catalog
        offers = find_matches(live, query(REQUEST))
        assert offers == find_matches(catalog, query(REQUEST))
        database.execute("UPDATE trips SET fare = fare + 1")
        assert not still_stands(live, offers[0], query(REQUEST))
