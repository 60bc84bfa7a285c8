import json

import numpy as np
import pandas as pd
import pytest

from kernalign import InputError, read_table
from kernalign.data.examples import load_example
from kernalign.data.notes import Ambiguity
from kernalign.data.options import EXAMPLES
from kernalign.data.reading import preview_text, read_text, table_from_frame, transposed
from kernalign.task import Cancelled, Task


def test_a_preview_says_what_was_found():
    preview = preview_text("Title\na;b\n1,5;2\n2,5;7\nSource: us\n")
    found = preview.understood
    assert (found.separator, found.decimal) == ("semicolon", "comma")
    assert (found.header_row, found.first_row, found.last_row) == (2, 3, 4)
    assert preview.rows[0] == ["Title", ""]


def test_a_preview_shows_the_rows_beside_a_question():
    preview = preview_text("a;b\n1;1,200\n2;3,400\n")
    assert isinstance(preview.problem, Ambiguity)
    assert (preview.table, preview.rows[1]) == (None, ["1", "1,200"])


def test_reading_reports_progress_and_can_be_cancelled():
    fractions = []
    task = Task(lambda fraction, _: fractions.append(fraction))
    read_text("a,b\n1,2\n3,5\n", task=task)
    assert fractions and fractions == sorted(fractions)
    task.cancel()
    with pytest.raises(Cancelled):
        read_text("a,b\n1,2\n3,5\n", task=task)


def test_a_missing_file_or_a_folder_is_refused(tmp_path):
    for path in (tmp_path, tmp_path / "absent.csv"):
        with pytest.raises(InputError, match="cannot be opened"):
            read_table(path)


def test_a_table_without_a_file_can_be_transposed():
    table = transposed(read_text("gene\ts1\ts2\ts3\ng1\t1.5\t2.5\t0.5\ng2\t4\t8\t6\n"))
    assert table.frame.to_dict("list") == {"gene": ["s1", "s2", "s3"], "g1": [1.5, 2.5, 0.5], "g2": [4, 8, 6]}


def test_a_frame_of_any_types_becomes_a_table():
    frame = pd.DataFrame(
        {0: pd.array([1, None, 3], "Int64"), "b": [True, False, True], "c": pd.Categorical(["x", None, "y"])}
    )
    table = table_from_frame(frame.set_axis([7, 8, 9]), "made")
    assert [str(dtype) for dtype in table.frame.dtypes] == ["float64", "str", "str"]
    assert table.frame.isna().sum().to_dict() == {"0": 1, "b": 0, "c": 1}


@pytest.mark.parametrize(("key", "rows"), list(zip(EXAMPLES, [150, 178, 569, 60, 120, 180], strict=True)))
def test_examples(key, rows):
    table = load_example(key)
    assert (len(table.frame), table.label) == (rows, "class")
    assert table.frame.equals(load_example(key).frame)


def test_real_files(shared_data):
    for name, wanted in json.loads((shared_data / "files" / "expected.json").read_text("utf-8")).items():
        table = read_table(shared_data / name)
        assert len(table.frame) == wanted["rows"], name
        assert len(table.features) == wanted.get("features", len(table.features)), name
        if "column_sum" in wanted:
            assert np.isclose(table.frame.select_dtypes("number").sum(), wanted["column_sum"]).any(), name
