import json

import numpy as np
import pandas as pd
import pcacheck
import pytest
import scipy.io
import scipy.sparse
from hypothesis import given, settings
from hypothesis import strategies as st
from pcacheck import InputError
from pcacheck.cases.collect import gather

VALUES = [[1.5, 20, -3.25], [4, 5.5, 6], [7.75, 8, 1000.5], [2, 0.125, 9]]
BODY = "1.5,20,-3.25\n4,5.5,6\n7.75,8,1000.5\n2,0.125,9\n"
CLEAN = "a,b,c\n" + BODY


def prefixed(*cells):
    return "".join(f"{cell},{line}\n" for cell, line in zip(cells, BODY.split(), strict=True))


def read(here, content, name="data.csv", **options):
    (here / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return gather(name, options)[0].build()


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        BODY,
        "\ufeff" + BODY,
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace("\n", "\n\n") + ",,\n",
        CLEAN.replace("\n", ",\n"),
        CLEAN.replace(",", ";").replace(".", ","),
        BODY.replace(",", ";").replace(".", ","),
        CLEAN.replace(",", "\t"),
        CLEAN.replace(",", " , "),
        CLEAN.replace(",", "   ").replace("\n", "\n  "),
        BODY.replace(",", " ").replace(".", ","),
        "Survey of 2024\n\n" + CLEAN,
        "Survey, second round,\n" + CLEAN,
        "Survey,,\n,,\n" + CLEAN,
        "# made by savetxt\n" + BODY,
        "sep=;\n" + CLEAN.replace(",", ";"),
        '"a","b, in cm","% Mecánica"\n' + "".join('"' + line.replace(",", '","') + '"\n' for line in BODY.split()),
        ",a,b,c\n" + prefixed(0, 1, 2, 3),
        ",0,1,2\n" + prefixed(0, 1, 2, 3),
        "a,b,c\n" + prefixed('"1"', '"2"', '"3"', '"4"'),
        "id,a,b,c\n" + prefixed(17, 5, 9, 230),
        "name,a,b,c\n" + prefixed("Ann", '"Lee, Bo"', "NA", "3M"),
        "day,a,b,c\n" + prefixed(*(f"2024-01-0{day}" for day in range(1, 5))),
        prefixed(*"wxyz"),
        "colour,a,b,c\n" + prefixed("red", "#ff0000", "blue", "#00ff00"),
        CLEAN.replace("-", "\u2212"),
        CLEAN.replace("1000.5", '"1,000.5"'),
        CLEAN.replace(",", ";").replace(".", ",").replace("1000", "1.000"),
        CLEAN.replace(",", ";").replace(".", ",").replace("1000", "1\xa0000"),
        "id,a,b,c\n-,s,s,kg\n" + prefixed(17, 5, 9, 230),
    ],
    ids=repr,
)
def test_a_file_as_people_save_it_reads_as_the_clean_one(here, text):
    assert read(here, text).X.tolist() == VALUES


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (CLEAN.replace("5.5", "5.5x"), ":3: column 'b' holds '5.5x'"),
        (CLEAN.replace("5.5", ""), ":3: column 'b' has a missing cell"),
        ("\n" + CLEAN.replace("5.5", "NaN"), ":4: column 'b' holds 'NaN'"),
        (CLEAN.replace("5.5", "1e999"), ":3: .*not a finite number"),
        (BODY.replace("20", "2O"), ":1: .*--header.*--no-header"),
        (BODY.replace("20", "NA"), ":1: column '2' holds 'NA'"),
        ("2019,2020,2021\n" + BODY, ":1: .*--header"),
        (CLEAN.replace(",5.5", ""), ":3: ragged"),
        (CLEAN.replace(",5.5", ",5,5"), ":3: ragged"),
        (CLEAN.replace("1000.5", '"1,000"'), ":4: .*--thousands"),
        ("a;b\n1,234;2\n5,678;3\n", ":2: .*--decimal.*--thousands"),
        ("a,b\n1%,2\n5%,3\n", ":2: column 'a' holds '1%'"),
        ("size\n1,5\n2,25\n3,5\n", ":1: .*--delimiter"),
        ("name,a,b,c\n" + prefixed("x", "y", "z", "Total"), ":5: .*--skip-footer"),
        ("".join(f"{row},{row * row % 7}.5\n" for row in range(9)), "--index"),
        (CLEAN.replace("c", "% Mecánica").encode("latin-1"), ":1: .*--encoding latin-1"),
        (CLEAN.encode("utf-16"), "--encoding"),
        ("a,b\n1,2\n", "at least two rows"),
        ("a,b\n", "no rows of numbers"),
        ("", "no data"),
    ],
    ids=repr,
)
def test_an_ambiguous_or_bad_file_names_the_cause(here, content, message):
    with pytest.raises(InputError, match=f"^data.csv.*{message}"):
        read(here, content)


@pytest.mark.parametrize(
    ("content", "options"),
    [
        (
            CLEAN.replace("c", "% Mecánica").encode("latin-1"),
            {"encoding": "latin-1", "columns": ["a", "2", "% Mecánica"]},
        ),
        (CLEAN.encode("utf-16"), {"encoding": "utf-16"}),
        ("2019,2020,2021\n" + BODY, {"header": True}),
        (CLEAN.replace("1000.5", '"1,000.5"'), {"thousands": ","}),
        (CLEAN + "Source: a survey\n", {"skip_footer": 1}),
        (prefixed(1, 2, 3, 4), {"index": True}),
    ],
)
def test_the_named_option_settles_it(here, content, options):
    assert read(here, content, **options).X.tolist() == VALUES


@settings(max_examples=40)
@given(st.lists(st.floats(allow_nan=False, allow_infinity=False), min_size=4, max_size=30), st.booleans())
def test_decimal_text_becomes_the_correctly_rounded_double(here, values, comma):
    cells = [f"{value:.20e}" for value in values]
    text = "a;b\n" + "".join(f"{cell};0.5\n" for cell in cells)
    assert read(here, text.replace(".", ",") if comma else text).X[:, 0].tolist() == list(map(float, cells))


def test_npy_and_matrix_market(here):
    np.save("single.npy", np.array(VALUES, dtype=">f4"))
    scipy.io.mmwrite("dense.mtx", np.array(VALUES))
    scipy.io.mmwrite("sparse.mtx", scipy.sparse.coo_array(np.array(VALUES)))
    cases = [entry.build() for entry in gather(["single.npy", "dense.mtx", "sparse.mtx"])]
    assert [case.X.tolist() for case in cases] == [VALUES] * 3
    assert cases[0].X.dtype == np.float32


def test_pickled_and_oversized_arrays_are_refused(here):
    np.save("objects.npy", np.array([[{}], [{}]]), allow_pickle=True)
    with pytest.raises(InputError, match="could run code"):
        gather("objects.npy")[0].build()
    with pytest.raises(InputError, match="limit"):
        read(here, "%%MatrixMarket matrix coordinate real general\n9000000 9000000 1\n1 1 2\n", "huge.mtx")


def test_the_commands_say_which_columns_were_used(cli, write):
    write("data.csv", "name,a,b,c\n" + prefixed(*"wxyz"))
    for command in (["run", "--solver", "numpy-svd"], ["reference"]):
        printed = " ".join(cli(*command, "data.csv").stdout.split())
        assert "Columns used: a, b and c." in printed
        assert "Text columns left out: name." in printed
    assert json.loads(cli("reference", "data.csv", "--columns", "c,a", "--json").stdout)["columns"] == ["c", "a"]


def test_python_takes_arrays_and_frames():
    frame = pd.DataFrame(VALUES, columns=list("abc")).assign(name=list("wxyz"))
    report = pcacheck.run("numpy-svd", {"frame": frame, "array": np.array(VALUES), "lists": VALUES})
    assert report.ok
    assert len({case.hash for case in report.cases}) == 1
    with pytest.raises(InputError, match="column 'b' holds numbers as text"):
        pcacheck.run("numpy-svd", frame.assign(b=["1", "2", "x", "4"]))
    with pytest.raises(InputError, match="row 2, column 1 is NaN"):
        pcacheck.run("numpy-svd", frame.assign(a=[1, None, 2, 3]))


def large_sparse():
    random = np.random.default_rng(0)
    places = (random.integers(0, 3000, 5000), random.integers(0, 1500, 5000))
    return scipy.sparse.coo_array((random.integers(0, 9, 5000), places), shape=(3000, 1500))


@pytest.mark.parametrize(
    "keys",
    [
        {},
        {"scale": 0.1, "dtype": "float32", "transpose": True},
        {"columns": [str(j) for j in range(1500, 50, -1)], "dtype": "uint8"},
        {"mirror": True, "repeat_columns": 2, "column_scale": [0.3, 0] * 751, "round": True, "pad": 1},
    ],
    ids=lambda keys: ",".join(keys),
)
def test_large_sparse_data_stays_sparse_and_equals_the_dense_result(keys):
    given = large_sparse()
    sparse, dense = (gather(data, keys)[0].build() for data in (given, given.toarray()))
    assert type(sparse.X) is scipy.sparse.csr_matrix
    assert sparse.X.has_canonical_format and sparse.X.data.all()
    assert (sparse.X.dtype, sparse.ks) == (dense.X.dtype, (1, 2, 50))
    assert np.array_equal(sparse.X.toarray(), dense.X)
    assert np.array_equal(given.data, large_sparse().data)


def test_what_large_sparse_data_cannot_do_is_refused():
    for keys, message in (
        ({"standardize": True}, "needs a dense"),
        ({"shift": 1}, "needs a dense"),
        ({"k": 501}, "500"),
    ):
        with pytest.raises(InputError, match=message):
            gather(large_sparse(), keys)[0].build()
    assert isinstance(gather(large_sparse().tocsr()[:100], {"shift": 1})[0].build().X, np.ndarray)
