"""Turns a file's bytes into text."""

import codecs
import io
import os
import re
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import chain, islice

from wordladder._base import limits
from wordladder._base.checks import FilePath
from wordladder._base.messages import MOST_FAULTS, shown, together
from wordladder._base.wording import ENCODING, LIST_OPTIONS, TABLE_OPTIONS, Worded
from wordladder._errors import WordLadderError, WordLadderWarning, WordListError
from wordladder._files.source import BLOCK, Blocks, name_of

_INVISIBLE = "\ufeff\u200b\u2060\x1a"  # DOS ended a file with the last, Ctrl-Z

UNICODE = (
    *("ascii", "utf-8", "utf-8-sig"),
    *("utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"),
)
# Those that word lists really have. Offering chardet rarer ones makes its guesses worse.
LEGACY = (
    *("cp1250", "cp1251", "cp1252", "cp1253", "cp1254", "cp1255", "cp1256", "cp1257", "cp866"),
    *("cp874", "iso8859-2", "iso8859-5", "iso8859-7", "koi8-r", "koi8-u", "mac-roman"),
    *("big5hkscs", "cp932", "cp949", "euc_jis_2004", "gb18030"),
)


# By language, where that narrows them. The others that we have words for are Western.
_WESTERN = ("cp1252", "mac-roman")
_LEGACY_OF = {
    **dict.fromkeys(("cs", "hu", "pl", "ro", "sk", "sl"), ("cp1250", "iso8859-2")),
    **dict.fromkeys(("bg", "mk", "ru", "uk"), ("cp1251", "cp866", "iso8859-5", "koi8-r", "koi8-u")),
    **dict.fromkeys(("lt", "lv"), ("cp1257",)),
    **dict.fromkeys(("ar", "fa"), ("cp1256",)),
    "el": ("cp1253", "iso8859-7"),
    "he": ("cp1255",),
    "tr": ("cp1254",),
}


class Text:
    """A file's text, and what there is to say about it: notes, and the faults of its rows.

    A ``streaming`` one is yielded as it arrives. If that is from a pipe, it can be read only once.
    ``options`` are those that a user can give for this file, and so that messages may advise.
    """

    errors = "replace"  # so that a bad byte costs only its row
    usual_advice = ""  # in place of a flag that cannot be given

    def __init__(
        self,
        path: FilePath,
        encoding: str | None = None,
        *,
        language: str | None = None,
        streaming: bool = False,
        options: tuple[Worded, ...] = (),
    ) -> None:
        self.name, self.path, self.options = name_of(path), os.fsdecode(path), options
        self.place: Callable[[int], str] = "line {}".format
        self.longest_line = limits.LINE_LETTERS
        self._notes: list[str] = []
        self._faults: list[str] = []
        self.encoding = "" if encoding is None else checked_encoding(encoding)
        self._blocks = Blocks(path, streaming=streaming)
        self.start, self.workbook = self._blocks.start, self._blocks.workbook
        self.is_live = self._blocks.is_live
        self.check_size = self._blocks.check_size
        if self.workbook:
            self.encoding = "utf-8"
        elif self.encoding in ("", "utf-16", "utf-32"):  # these names leave the byte order open
            self._detect(_LEGACY_OF.get(language, _WESTERN) if language else LEGACY)

    def _detect(self, legacy: tuple[str, ...]) -> None:
        import chardet

        sample = self._blocks.sample()
        found = chardet.detect(
            sample,
            max_bytes=BLOCK,
            include_encodings=UNICODE + legacy,
            no_match_encoding="utf-8",
            compat_names=False,
        )
        if found["encoding"] is None and 0 in sample:
            raise WordListError(
                f"{self.name} is not a text file, or not in UTF-8; save it as UTF-8 text"
            )
        self.encoding = found["encoding"] if found["encoding"] not in (None, "ascii") else "utf-8"
        if self.encoding in LEGACY and (declared := self.declared_encoding()):
            self.encoding = checked_encoding(declared)
        elif self.encoding in LEGACY and found["confidence"] < 0.9:
            entries = re.split(r"[\s,;|/\"]+", sample.decode(self.encoding, "replace"))
            example = next((entry for entry in entries if not entry.isascii()), entries[0])
            name = "cp1252 (Latin-1)" if self.encoding == "cp1252" else self.encoding
            self.note(
                f"not UTF-8, so the encoding was assumed to be {name}, "
                f"giving words like {shown(example)}; if that is wrong, pass {ENCODING}"
            )

    def declared_encoding(self) -> str | None:
        return None

    def content(self) -> bytes:
        """Return all its bytes. It can still be read afterwards."""
        return self._blocks.whole()

    def chunks(self) -> Iterator[str]:
        """Yield the text in large pieces of whole lines, which end in a line feed alone."""
        unfinished: list[str] = []
        for text in self._decoded():
            text = _without(text, _INVISIBLE)
            if cut := text.rfind("\n") + 1:
                yield "".join(unfinished) + text[:cut]
                unfinished.clear()
            unfinished.append(text[cut:])
            if sum(map(len, unfinished)) > self.longest_line:
                raise WordListError(
                    f"{self.name} has a line of more than {self.longest_line:,} characters, "
                    "which is the limit"
                )
        if last := "".join(unfinished):
            yield last + "\n"

    def _decoded(self) -> Iterator[str]:
        codec = codecs.getincrementaldecoder(self.encoding)(self.errors)
        decode, rest, done = io.IncrementalNewlineDecoder(codec, True).decode, b"", 0
        try:
            for block in self._blocks:
                # Cutting a full block at a line's end spares two copies of its larger text.
                cut = (len(block) == BLOCK and block.rfind(b"\n") + 1) or len(block)
                yield decode(rest + memoryview(block)[:cut])
                rest, done = block[cut:], done + 1
            yield decode(rest)
            yield decode(b"", True)
        except UnicodeError as error:
            valid = error.object[: error.start] if isinstance(error, UnicodeDecodeError) else b""
            lines = sum(block.count(b"\n") for block in chain(islice(self._blocks, done), [valid]))
            raise self.error(
                f"the text is not valid {self.encoding}; mend the line, or name the right "
                f"encoding with {ENCODING}",
                lines + 1,
            ) from None

    def advice(self, advice: str, otherwise: str = "") -> str:
        """Return the advice if its options can be given for this file, and else the other."""
        barred = {*TABLE_OPTIONS, *LIST_OPTIONS}.difference(self.options)
        return otherwise if any(str(option) in advice for option in barred) else advice

    def _advised(self, message: str, advice: str) -> str:
        advice = advice and self.advice(advice, self.usual_advice)
        return f"{message}; {advice}" if advice else message

    def note(self, message: str, advice: str = "", line: int = 0) -> None:
        self._notes.append(str(self.error(message, line, advice)))

    def warn(self) -> None:
        """Make the notes warnings."""
        while self._notes:
            warnings.warn(self._notes.pop(0), WordLadderWarning, stacklevel=4)

    def error(self, message: str, line: int = 0, advice: str = "") -> WordListError:
        place = f"{self.name}, {self.place(line)}" if line else self.name
        return WordListError(f"{place}: {self._advised(message, advice)}")

    @contextmanager
    def row(self, line: int) -> Iterator[None]:
        """Keep a row's fault, so that ``check_rows`` can name it with the others."""
        try:
            yield
        except WordLadderError as error:
            self.fault(line, str(error))

    def fault(self, line: int, cause: str) -> None:
        self._faults.append(f"{self.place(line)}: {cause}" if line else cause)
        if len(self._faults) > MOST_FAULTS:
            self.check_rows()

    def check_rows(self) -> None:
        if self._faults:
            faults, self._faults = self._faults, []
            raise WordListError(f"{self.name}, {together(faults)}")


def checked_encoding(encoding: str) -> str:
    if not isinstance(encoding, str):
        raise TypeError(f"encoding is {shown(encoding)}; it must be a name such as 'latin-1'")
    try:
        b"\n\n\n\n".decode(encoding, "replace")
        return codecs.lookup(encoding).name
    except (LookupError, ValueError):
        raise WordListError(
            f"{shown(encoding)} is not a known text encoding; pass another {ENCODING}"
        ) from None


def _without(text: str, characters: str) -> str:
    for character in characters:
        if character in text:  # many times quicker than a replace that finds nothing
            text = text.replace(character, "")
    return text
