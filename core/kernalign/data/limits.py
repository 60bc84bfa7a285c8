"""The largest input that is accepted. Each limit is checked before the memory is spent."""

from kernalign.errors import InputError
from kernalign.text import tr

MOST_ROWS = 10_000_000
MOST_COLUMNS = 100_000
MOST_CELLS = 200_000_000
MOST_BYTES = 2_000_000_000
MOST_WORKBOOK_CELLS = 30_000_000


def check_shape(rows: int, columns: int, most_cells: int = MOST_CELLS) -> None:
    if rows > MOST_ROWS or columns > MOST_COLUMNS or rows * columns > most_cells:
        raise InputError(
            tr(
                "The table is too large: {rows:,} rows by {columns:,} columns. The limits are {most_rows:,} "
                "rows, {most_columns:,} columns and {most_cells:,} cells. Save a part of it and open that.",
                rows=rows,
                columns=columns,
                most_rows=MOST_ROWS,
                most_columns=MOST_COLUMNS,
                most_cells=most_cells,
            )
        )


def check_bytes(size: int) -> None:
    """`size` is that of the contents, once expanded."""
    if size > MOST_BYTES:
        raise InputError(
            tr(
                "The file is too large: its contents take {size:,.0f} MB, and the limit is {most:,.0f} MB. "
                "Save a part of it and open that.",
                size=size / 1e6,
                most=MOST_BYTES / 1e6,
            )
        )
