"""The formats in which words and neighbors print their rows."""

import json
from functools import partial

from wordladder._base.row_styles import RowStyle
from wordladder._formats.table.escapes import GUARDED, escaped


def json_style(opening: str, closing: str) -> RowStyle:
    return RowStyle(opening, closing=closing, gap=", ", quote='"', escape=_within_quotes)


def tsv_style(gap: str) -> RowStyle:
    return RowStyle(gap=gap, escape=partial(escaped, gap=gap), guarded="".join(GUARDED))


def _within_quotes(text: str) -> str:
    return json.dumps(text)[1:-1]
