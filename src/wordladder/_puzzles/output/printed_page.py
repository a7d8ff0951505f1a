"""A sheet as a page to print. templates/sheet.html lays it out."""

from functools import cache

from jinja2 import Environment, PackageLoader, StrictUndefined

from wordladder._base.messages import printable
from wordladder._puzzles.output.layout import GAP, Shape, key_pages, layout_of
from wordladder._puzzles.output.sheets import Item, Sheet


def printed_page(sheet: Sheet) -> str:
    above, items = sheet.task, sheet.items
    if sheet.bank:  # whose frame takes about a line
        above = [*above, "", f"{sheet.phrases['wordBank']} {'   '.join(sheet.bank)}"]
    entries = [f"{' → '.join(item.puzzle.ladder)} {item.remark}" for item in items]
    template = _environment().get_template("sheet.html")
    return template.render(
        sheet._asdict(),
        layout=layout_of(list(map(_shape, items)), sheet.title, above),
        key_pages=key_pages(entries),
        gap=GAP,
        direction="rtl" if {item.direction for item in items} == {"rtl"} else "ltr",
    )


def _shape(item: Item) -> Shape:
    return Shape(
        f"00. {item.steps} {item.puzzle.caption or ''}",
        max(len(rung.boxes) for rung in item.rungs),
        [rung.clue if item.puzzle.meanings else "" for rung in item.rungs],
    )


@cache
def _environment() -> Environment:
    return Environment(
        loader=PackageLoader(__package__),
        autoescape=True,
        finalize=lambda value: printable(value) if type(value) is str else value,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
