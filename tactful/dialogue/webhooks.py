"""A step that another system carries out."""

import logging
import os
from typing import Any

from tactful.ledger.deals import Deal

logger = logging.getLogger(__name__)

_TIMEOUT_SECONDS = 8


def call_webhook(url: str, step: str, deal: Deal) -> dict[str, Any] | None:
    """The other system's answer, or None unless it says that the step was done."""
    import requests

    try:
        response = requests.post(
            os.path.expandvars(url),
            json={
                "step": step,
                "task": deal.task,
                "reference": deal.reference,
                "slots": {**deal.details["slots"], **deal.contact},
            },
            headers={"Idempotency-Key": f"{deal.reference}-{step}"},
            timeout=_TIMEOUT_SECONDS,
            allow_redirects=False,
        )
    except requests.RequestException as error:
        # Only the kind of error: its text holds the URL, which may hold a secret.
        logger.error("The webhook of step %s failed: %s", step, type(error).__name__)
        return None
    if not 200 <= response.status_code < 300:
        logger.error("The webhook of step %s answered %s", step, response.status_code)
        return None
    try:
        answer = response.json()
    except ValueError:
        return {}
    return answer if isinstance(answer, dict) else {}
