"""Turns a file's bytes into text."""

import codecs
import io
import os
import re
import warnings
from collections.abc import Iterable, Iterator

from wordladder._base.checks import FilePath
from wordladder._base.messages import shown
from wordladder._errors import WordLadderWarning, WordListError
from wordladder._files.source import BLOCK, Blocks, name_of

OPTION = "encoding= (--encoding)"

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
    """A file's text, and a place for notes on it.

    A ``streaming`` one is yielded as it arrives. If that is from a pipe, it can be read only once.
    ``flags`` are those that a user can give for this file, and so those that messages may advise.
    """

    def __init__(
        self,
        path: FilePath,
        encoding: str | None = None,
        *,
        language: str | None = None,
        streaming: bool = False,
        sheet: str | int | None = None,
        flags: tuple[str, ...] = (),
    ) -> None:
        self.name, self.path = name_of(path), os.fsdecode(path)
        self.notes: list[str] = []
        self.encoding = "" if encoding is None else checked_encoding(encoding)
        self.is_guess = False  # the encoding, that is
        self.flags = flags
        advice = self.advice("choose one with sheet= (--sheet)", "save one in a file of its own")
        self._blocks = Blocks(path, streaming=streaming, sheet=sheet, advice=advice)
        self.start, self.workbook = self._blocks.start, self._blocks.workbook
        if self.workbook:
            self.encoding = "utf-8"
            self.notes += self.workbook.notes
        elif sheet is not None:
            raise WordListError(f"{self.name} is not a workbook, so leave out sheet= (--sheet)")
        elif self.encoding in ("", "utf-16", "utf-32"):  # these names leave the byte order open
            legacy = _LEGACY_OF.get(language, _WESTERN) if language else LEGACY
            self._detect(self._blocks.sample(), legacy)

    def advice(self, advice: str, otherwise: str = "") -> str:
        """Return the advice if its flags can be given for this file, and else the other."""
        return advice if set(re.findall("--[a-z-]+", advice)) <= set(self.flags) else otherwise

    def place(self, line: int) -> str:
        return self.workbook.place(line) if self.workbook else f"line {line}"

    def note(self, message: str) -> None:
        self.notes.append(f"{self.name}: {message}")

    def error(self, message: str, line: int = 0) -> WordListError:
        place = f"{self.name}, {self.place(line)}" if line else self.name
        return WordListError(f"{place}: {message}")

    def declared_encoding(self) -> str | None:
        return None

    def _detect(self, sample: bytes, legacy: tuple[str, ...]) -> None:
        self.encoding, self.is_guess = detect_encoding(sample, UNICODE + legacy, self.name)
        if self.encoding in LEGACY and (declared := self.declared_encoding()):
            self.encoding, self.is_guess = checked_encoding(declared), False
        if self.is_guess:
            entries = re.split(r"[\s,;|/\"]+", sample.decode(self.encoding, "replace"))
            example = next((it for it in entries if not it.isascii()), entries[0])
            self.note(
                f"not UTF-8, so the encoding was assumed to be {self.encoding_name}, "
                f"giving words like {shown(example)}; if that is wrong, pass {OPTION}"
            )

    @property
    def encoding_name(self) -> str:
        return "cp1252 (Latin-1)" if self.encoding == "cp1252" else self.encoding

    def decoded(self, *, errors: str = "strict", longest: int = 0) -> Iterator[str]:
        return text_chunks(self._blocks, self.encoding, self.name, errors=errors, longest=longest)

    def replace_content(self, text: str) -> None:
        """Read this from now on, in place of what the file holds."""
        self.encoding = "utf-8"
        self._blocks.replace(text.encode())

    def check_size(self) -> None:
        self._blocks.check_size()

    def warn(self) -> None:
        """Make the notes warnings."""
        while self.notes:
            warnings.warn(self.notes.pop(0), WordLadderWarning, stacklevel=4)


def detect_encoding(sample: bytes, candidates: Iterable[str], name: str) -> tuple[str, bool]:
    """Return the likeliest of the candidates, and whether that is only a guess."""
    import chardet

    found = chardet.detect(
        sample,
        max_bytes=len(sample) + 1,
        include_encodings=candidates,
        no_match_encoding="utf-8",
        compat_names=False,
    )
    if found["encoding"] is None and 0 in sample:
        raise WordListError(f"{name} is not a text file, or not in UTF-8; save it as UTF-8 text")
    # chardet names nothing for text that starts like another kind of file, as BMW does.
    encoding = "utf-8" if found["encoding"] in (None, "ascii") else str(found["encoding"])
    return encoding, encoding in LEGACY and found["confidence"] < 0.9


def checked_encoding(encoding: str) -> str:
    if not isinstance(encoding, str):
        raise TypeError(f"encoding is {shown(encoding)}; it must be a name such as 'latin-1'")
    try:
        b"\n\n\n\n".decode(encoding, "replace")
        return codecs.lookup(encoding).name
    except (LookupError, ValueError):
        raise WordListError(
            f"{shown(encoding)} is not a known text encoding; pass another {OPTION}"
        ) from None


def text_chunks(
    blocks: Iterable[bytes], encoding: str, name: str, *, errors: str = "strict", longest: int = 0
) -> Iterator[str]:
    """Yield the text in pieces of whole lines, each of which ends in a line feed alone.

    If ``errors`` is strict, ``blocks`` is read a second time to find the line of a fault.
    """
    unfinished: list[str] = []
    try:
        for text in _decoded(blocks, encoding, errors):
            text = without(text, "\ufeff")
            if cut := text.rfind("\n") + 1:
                yield "".join(unfinished) + text[:cut]
                unfinished.clear()
            unfinished.append(text[cut:])
            if longest and sum(map(len, unfinished)) > longest:
                raise WordListError(
                    f"{name} has a line of more than {longest:,} characters, which is the limit"
                )
    except UnicodeError:
        raise WordListError(
            f"{name}, line {_faulty_line(blocks, encoding)}: the text is not valid {encoding}; "
            f"mend the line, or name the right encoding with {OPTION}"
        ) from None
    if last := "".join(unfinished).removesuffix("\x1a"):  # DOS ended a file with Ctrl-Z
        yield last + "\n"


def _decoded(blocks: Iterable[bytes], encoding: str, errors: str) -> Iterator[str]:
    decoder = io.IncrementalNewlineDecoder(codecs.getincrementaldecoder(encoding)(errors), True)
    rest = b""
    for block in blocks:
        # Cutting a full block at a line's end spares two copies of its text, which is larger.
        cut = (len(block) == BLOCK and block.rfind(b"\n") + 1) or len(block)
        yield decoder.decode(rest + memoryview(block)[:cut])
        rest = block[cut:]
    yield decoder.decode(rest)
    yield decoder.decode(b"", True)


def _faulty_line(blocks: Iterable[bytes], encoding: str) -> int:
    line = 1
    try:
        for text in _decoded(blocks, encoding, "strict"):
            line += text.count("\n")
    except UnicodeError as error:
        valid = error.object[: error.start] if isinstance(error, UnicodeDecodeError) else b""
        line += valid.decode(encoding, "replace").count("\n")
    return line


def without(text: str, characters: str) -> str:
    for character in characters:
        if character in text:  # many times quicker than a replace that finds nothing
            text = text.replace(character, "")
    return text
