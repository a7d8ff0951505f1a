import pytest


@pytest.fixture
def workbook(tmp_path):
    """Write sheets of rows. A cell may be a value and its number format."""
    openpyxl = pytest.importorskip("openpyxl")

    def written(*sheets, name="book.xlsx", hidden=()):
        book = openpyxl.Workbook()
        book.remove(book.active)
        for number, rows in enumerate(sheets, 1):
            sheet = book.create_sheet(f"Week {number}")
            sheet.sheet_state = "hidden" if number in hidden else "visible"
            for row, values in enumerate(rows, 1):
                for column, value in enumerate(values, 1):
                    value, shown_as = value if isinstance(value, tuple) else (value, "General")
                    sheet.cell(row, column, value).number_format = shown_as
        book.save(tmp_path / name)
        return tmp_path / name

    return written
