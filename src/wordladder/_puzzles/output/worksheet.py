"""A sheet as plain text."""

from wordladder._base.messages import printable
from wordladder._puzzles.output.sheets import Item, Sheet


def worksheet(sheet: Sheet) -> str:
    phrases, margin = sheet.phrases, len(f"{len(sheet.items)}.")
    numbered = [(f"{at}.".rjust(margin), item) for at, item in enumerate(sheet.items, 1)]
    name_line = f"{phrases['name']}: {'_' * 28}  {phrases['date']}: {'_' * 14}"
    lines = [sheet.title, "", name_line, "", *sheet.task]
    if sheet.bank:
        lines += ["", f"{phrases['wordBank']} {', '.join(sheet.bank)}"]
    for number, item in numbered:
        first, *others = _rows(item)
        lines += ["", f"{number} {first}", *(f"{' ' * margin} {row}" for row in others)]
    lines += ["", "", phrases["key"], ""]
    lines += [f"{number} {_answer(item)}" for number, item in numbered]
    return "".join(f"{printable(line)}\n" for line in lines)


def _rows(item: Item) -> list[str]:
    rows = [item.puzzle.caption] if item.puzzle.caption else []
    patterns = [rung.pattern for rung in item.rungs]
    if not item.puzzle.meanings:
        return [*rows, _joined(patterns, item)]
    widest = max(map(len, patterns))
    return rows + [f"{rung.pattern:{widest}}  {rung.clue}".rstrip() for rung in item.rungs]


def _answer(item: Item) -> str:
    featured = item.puzzle.featured or ()
    words = [f"*{word}*" if word in featured else word for word in item.puzzle.ladder]
    return _joined(words, item) + (item.remark and f"  {item.remark}")


def _joined(words: list[str], item: Item) -> str:
    return (" -> " if item.spaced else "  ").join(words)
