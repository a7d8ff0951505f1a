"""The date. Only ``now`` reads the clock, so that tests can stop it."""

import datetime

_FIRST_ZONE = datetime.timezone(datetime.timedelta(hours=14))  # Kiribati's, where each day begins


def now() -> datetime.datetime:
    return datetime.datetime.now().astimezone()


def today() -> datetime.date:
    return now().date()


def latest_date() -> datetime.date:
    """Return the latest that it is anywhere."""
    return now().astimezone(_FIRST_ZONE).date()
