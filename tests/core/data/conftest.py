import pytest
import xlsxwriter

from kernalign import read_table
from kernalign.data.options import ReadOptions


@pytest.fixture
def read(tmp_path):
    """Reads text or bytes as a file, with keywords as options."""

    def read_contents(contents, name="table.csv", **options):
        path = tmp_path / name
        path.write_bytes(contents if isinstance(contents, bytes) else contents.encode())
        return read_table(path, ReadOptions(**options))

    return read_contents


@pytest.fixture
def workbook(tmp_path):
    """Writes an xlsx file with one sheet for each keyword, and gives its path."""

    def write(adjust=None, **sheets):
        path = tmp_path / "book.xlsx"
        with xlsxwriter.Workbook(path, {"default_date_format": "yyyy-mm-dd"}) as book:
            for name, rows in sheets.items():
                sheet = book.add_worksheet(name)
                for number, row in enumerate(rows):
                    sheet.write_row(number, 0, row)
            if adjust:
                adjust(sheet)
        return path

    return write
