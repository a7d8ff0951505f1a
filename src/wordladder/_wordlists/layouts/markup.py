"""HTML and XML, which are refused: a failed download often leaves a web page in a list's place."""

import re

from wordladder._wordlists.collector import Collector
from wordladder._wordlists.document import Document


def recognises(document: Document) -> bool:
    return bool(re.match(r"\s*<(!doctype|\?xml|html)", document.sample[0], re.IGNORECASE))


def read(document: Document, collector: Collector) -> None:
    raise document.error("this is a web page or XML, not a word list; save the words as text")
