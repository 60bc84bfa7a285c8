"""Random tables, written in random dialects, come back as they were."""

import csv
import io

import numpy as np
import pandas as pd
import pytest

from kernalign.data.files import delimited

WORDS = ["São João", "maçã", "Ünal", "red", 'the "big" one', "a, b", "c; d", "two\nlines", "x|y"]


def random_table(random):
    rows, columns = int(random.integers(8, 300)), {}
    for index in range(random.integers(2, 8)):
        kind = random.choice(["small", "large", "whole", "words"]) if index else "small"
        if kind == "words":
            values = pd.Series(random.choice(WORDS, rows), dtype="str")
        else:
            scale = {"small": 10, "large": 1e6, "whole": 3000}[kind]
            values = pd.Series(np.round(random.normal(0, scale, rows), 0 if kind == "whole" else 2))
        if index and random.random() < 0.4:
            values[random.random(rows) < 0.1] = np.nan
        columns[f"{random.choice(['área', 'mass (kg)', 'Height'])} {index}"] = values
    return pd.DataFrame(columns)


def written(frame, random):
    separator, comma = random.choice([",", ";", "\t", "|"]), random.random() < 0.5
    grouping, missing = random.choice(["", ",", "\xa0"]), random.choice(["", "NA", "?", "#N/A", "NULL"])

    def spelled(value):
        if pd.isna(value) or isinstance(value, str):
            return missing if pd.isna(value) else value
        text = f"{value:,.2f}".removesuffix(".00").replace(",", grouping)
        return text.translate(str.maketrans(".,", ",.")) if comma else text

    rows = [[spelled(value) for value in row] for row in frame.itertuples(index=False)]
    if header := random.random() < 0.8:
        rows.insert(0, list(frame.columns))
    if random.random() < 0.3:
        rows = [[*row, ""] for row in rows]
    padding = [""] * (len(rows[0]) - 1) * (random.random() < 0.5)
    if random.random() < 0.3:
        rows.insert(random.integers(2, len(rows)), ["", *padding] if padding else [])
    if random.random() < 0.3:
        rows = [["Survey of the year 2020", *padding], [], *rows]
    if random.random() < 0.3:
        rows += [[], ["Source: the field books", *padding]]
    text = io.StringIO()
    quoting, ending = random.choice([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]), random.choice(["\n", "\r\n"])
    csv.writer(text, delimiter=str(separator), quoting=int(quoting), lineterminator=str(ending)).writerows(
        rows
    )
    return text.getvalue().encode(random.choice(["utf-8", "utf-8-sig", "utf-16", "cp1252"])), header


@pytest.mark.parametrize("seed", [*range(120), 315])
def test_a_random_table_in_a_random_dialect_is_read_back(seed, read, monkeypatch):
    random = np.random.default_rng(seed)
    frame = random_table(random)
    contents, header = written(frame, random)
    if seed % 2:
        monkeypatch.setattr(delimited, "PIECE_BYTES", 700)
        monkeypatch.setattr(delimited, "PIECE_LINES", 1)
    expected = frame.replace("two\nlines", "two lines")
    if not header:
        expected.columns = [f"V{index + 1}" for index in range(frame.shape[1])]
    pd.testing.assert_frame_equal(read(contents).frame, expected, check_dtype=False, rtol=1e-12)
