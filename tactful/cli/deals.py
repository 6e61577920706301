"""`tactful deals`: what the assistant has stored."""

import json
from pathlib import Path

from tactful.cli.options import ProjectOption


def deals(project: ProjectOption = Path()) -> None:
    """List the stored bookings, requests and hand-offs as JSON lines, oldest first."""
    from babel.numbers import get_currency_precision

    from tactful.ledger.database import open_database
    from tactful.ledger.deals import Deals
    from tactful.project import Project

    for deal in Deals(open_database(Project(project).root)):
        del deal["id"], deal["key"]
        if deal["price"] is not None:
            deal["price"] /= 10 ** get_currency_precision(deal["currency"])
        print(json.dumps(deal, default=str))
