"""Write the travel assistant's catalog of made-up trips: python scripts/make_catalog.py

The cities are real. Hotels, scores, timetables and prices are drawn at random from a fixed seed.
"""

import csv
import itertools
import random
from collections.abc import Iterator
from pathlib import Path

from tactful.language.extraction.places import distance_km

ORIGINS = [
    "Atlanta", "Boston", "Chicago", "Dallas", "Denver", "Houston", "London", "Los Angeles",
    "Miami", "New York", "Philadelphia", "Phoenix", "San Francisco", "Seattle", "Toronto",
    "Washington",
]  # fmt: skip
# City, regions, climate, price level, and whether it has a beach or trails.
DESTINATIONS = [
    ("Amsterdam", "Europe|the Netherlands", "cool", 1.2, ""),
    ("Athens", "Europe|Greece", "warm", 0.8, "the beach"),
    ("Bangkok", "Asia|Thailand", "warm", 0.5, ""),
    ("Barcelona", "Europe|Spain", "warm", 1.0, "the beach"),
    ("Berlin", "Europe|Germany", "cool", 0.9, ""),
    ("Boston", "the US", "cool", 1.2, ""),
    ("Cancun", "Mexico|the Caribbean", "warm", 0.8, "the beach"),
    ("Chicago", "the US", "cool", 1.0, ""),
    ("Denver", "the US", "cool", 0.9, "hiking trails"),
    ("Dublin", "Europe|Ireland", "cool", 1.1, "hiking trails"),
    ("Honolulu", "the US|Hawaii", "warm", 1.4, "the beach"),
    ("Las Vegas", "the US", "warm", 0.8, ""),
    ("Lisbon", "Europe|Portugal", "warm", 0.8, "the beach"),
    ("London", "Europe|the UK", "cool", 1.4, ""),
    ("Los Angeles", "the US|California", "warm", 1.2, "the beach"),
    ("Madrid", "Europe|Spain", "warm", 0.9, ""),
    ("Mexico City", "Mexico", "mild", 0.6, ""),
    ("Miami", "the US|Florida", "warm", 1.1, "the beach"),
    ("Montreal", "Canada", "cool", 0.9, ""),
    ("Nassau", "the Caribbean", "warm", 1.2, "the beach"),
    ("New Orleans", "the US", "warm", 0.9, ""),
    ("New York", "the US", "mild", 1.5, ""),
    ("Orlando", "the US|Florida", "warm", 0.8, ""),
    ("Paris", "Europe|France", "mild", 1.3, ""),
    ("Punta Cana", "the Caribbean", "warm", 0.8, "the beach"),
    ("Reykjavik", "Europe|Iceland", "cool", 1.3, "hiking trails"),
    ("Rio de Janeiro", "South America|Brazil", "warm", 0.7, "the beach"),
    ("Rome", "Europe|Italy", "warm", 1.0, ""),
    ("San Diego", "the US|California", "warm", 1.1, "the beach"),
    ("San Francisco", "the US|California", "mild", 1.3, "hiking trails"),
    ("Seattle", "the US", "cool", 1.1, "hiking trails"),
    ("Sydney", "Australia", "warm", 1.1, "the beach"),
    ("Tokyo", "Asia|Japan", "mild", 1.0, ""),
    ("Vancouver", "Canada", "cool", 1.1, "hiking trails"),
    ("Venice", "Europe|Italy", "mild", 1.2, ""),
]
STARS = (2, 3, 3, 4, 4, 5, 5)
NIGHTLY_RATE = {2: 38, 3: 58, 4: 95, 5: 180}
NAME_STARTS = [
    "Alder", "Amber", "Bram", "Cinder", "Corvin", "Dunmar", "Elow", "Fenn", "Garn", "Halcy",
    "Isen", "Junip", "Kestr", "Lark", "Marlo", "Nimb", "Orrin", "Pell", "Quill", "Rowan", "Sorr",
    "Thistle", "Umber", "Vesper", "Wren",
]  # fmt: skip
NAME_ENDS = ["ford", "mere", "wick", "stead", "holm", "ley", "combe", "haven", "thorn", "vale"]
KINDS = {2: ["Inn", "Lodge"], 3: ["Hotel", "Inn"], 4: ["Hotel", "Suites"], 5: ["Palace", "Resort"]}
AMENITIES = ["breakfast", "parking", "pool", "gym", "airport shuttle", "spa", "kids' club"]
SIGHTS = ["museums", "a park", "shopping", "the old town", "theaters", "nightlife"]
TIMETABLES = ["daily", "daily", "daily", "Mon Wed Fri Sat", "Tue Thu Sat Sun", "Thu-Mon"]
MIN_FLIGHT_KM = 350


def hotels(chance: random.Random) -> Iterator[dict[str, object]]:
    names = ["".join(parts) for parts in itertools.product(NAME_STARTS, NAME_ENDS)]
    chance.shuffle(names)
    for city, region, climate, level, outdoors in DESTINATIONS:
        for position, stars in enumerate(STARS):
            flagship = position == len(STARS) - 1
            offered = AMENITIES[: stars + 2]
            amenities = AMENITIES if flagship else chance.sample(offered, stars - 1)
            nearby = chance.sample(SIGHTS, 2)
            if outdoors and (flagship or chance.random() < 0.6):
                nearby[0] = outdoors
            rate = NIGHTLY_RATE[stars] * level * (1.7 if flagship else chance.uniform(0.85, 1.15))
            yield {
                "destination": city,
                "region": region,
                "climate": climate,
                "hotel": f"{names.pop()} {chance.choice(KINDS[stars])}",
                "stars": stars,
                "review_score": round(min(9.8, chance.gauss(5.6 + 0.7 * stars, 0.45)), 1),
                "amenities": "|".join(["wifi", *amenities]),
                "nearby": "|".join(nearby),
                "cabin": "business" if flagship or position == 4 else "economy",
                "nightly_rate": 10 * round(rate / 10),
                "min_nights": chance.choice([2, 2, 3]) if position > 1 else 1,
                "max_nights": chance.choice([10, 14, 14, 21]) if position != 1 else 28,
                "season": chance.choice(["all year"] * 8 + ["Apr-Oct"]),
            }


def trips(chance: random.Random) -> Iterator[dict[str, object]]:
    for origin, hotel in itertools.product(ORIGINS, list(hotels(chance))):
        km = distance_km(origin, str(hotel["destination"]))
        assert km is not None, hotel["destination"]
        if km >= MIN_FLIGHT_KM:
            fare = (110 + 0.07 * km) * chance.uniform(0.85, 1.2)
            fare *= 2.8 if hotel["cabin"] == "business" else 1
            departs = chance.choice(TIMETABLES)
            yield {"origin": origin, **hotel, "fare": 10 * round(fare / 10), "departs": departs}


if __name__ == "__main__":
    rows = [{"id": f"T{n:04}", **trip} for n, trip in enumerate(trips(random.Random(0)), 1)]
    with (Path(__file__).parents[1] / "data" / "catalog.csv").open("w", newline="") as file:
        writer = csv.DictWriter(file, list(rows[0]), lineterminator="\n")
        writer.writeheader()
        writer.writerows(rows)
