"""Today's date, which tests can fix."""

import os
from datetime import date

from tactful.errors import TactfulError


def today() -> date:
    fixed = os.environ.get("TACTFUL_TODAY")
    if not fixed:
        return date.today()
    try:
        return date.fromisoformat(fixed)
    except ValueError:
        raise TactfulError(f'TACTFUL_TODAY is "{fixed}". Write it as 2027-08-13.') from None
