import bz2
import gzip
import json
import lzma
import re
import shlex
import sys
import tracemalloc
from pathlib import Path

import h5py
import numpy as np
import pandas as pd
import pcacheck
import pytest
import scipy.io
import scipy.sparse
from click.testing import CliRunner
from hypothesis import given, settings
from hypothesis import strategies as st
from pcacheck import InputError
from pcacheck.cases.collect import gather
from pcacheck.cli import pcacheck as command_line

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
        '"","1947","1948","1949"\n' + prefixed(*(f'"{name}"' for name in "wxyz")),
        '"5.5","2","9"\n' + BODY,
        ",1947,1948,1949\n" + prefixed(*"wxyz"),
        ",0,1,2\n" + prefixed(*"wxyz"),
        "0,1,2\n" + "".join(",".join(str(float(cell)) for cell in row) + "\n" for row in VALUES),
        '"cylinders","a","b","c"\n' + prefixed('"4"', '"6"', '"rotary"', '"4"'),
        "day,a,b,c\n" + prefixed("Jan 1 2000", "Feb 1 2000", "Mar 1 2000", "Apr 1 2000"),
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
        ("0,1\n0.5,1.25\n1,2.5\n1.5,3.5\n", ":1: .*--header"),
        (",400.5,402,403.5\n" + prefixed(*"wxyz"), ":1: .*--header"),
        ('"a","b"\n"1","2"\n"3","x"\n"4","5"\n', ":3: column 'b' holds 'x'"),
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


@pytest.mark.parametrize(
    "text",
    [
        "150,4,setosa,versicolor,virginica\n5.1,3.5,1.4,0.2,0\n4.9,3,1.4,0.2,0\n4.7,3.2,1.3,0.2,1\n",
        "4,3,first,second,third\n" + BODY,
        "4,3\n" + BODY,
        "2019,2020,2021\n" + BODY,
        "size\n1,5\n2,25\n3,5\n",
        "Survey\n1\t2.5\n3\t1.5\n7\t0.5\n",
        "a;b\n1,234;2\n5,678;3\n",
        "a;b\n1'234;2\n5\u2019678;3\n",
        "a;b\n1 234;2\n5 678;3\n",
        CLEAN.replace("5.5", "NA"),
        CLEAN.replace("5.5", ""),
        CLEAN + "Source: a survey\n# checked\nTwice\n",
        "name,a,b,c\n" + prefixed("x", "y", "z", "Total") + "# checked\n",
        "".join(f"{row},{row * row % 7}.5\n" for row in range(9)),
        CLEAN.replace("c", "% Mecánica").encode("latin-1"),
        CLEAN.encode("utf-16"),
        CLEAN.encode("utf-16-le"),
    ],
    ids=repr,
)
def test_every_hint_works_when_followed(here, text):
    with pytest.raises(InputError) as refusal:
        read(here, text)
    hints = re.findall(r"(--[a-z-]+(?: \S+| ' ')?) \(in a case file, (\w+: .+?)\)", str(refusal.value))
    assert hints
    for flag, key in hints:
        by_flag = reference("data.csv", *shlex.split(flag))
        (here / "case.yaml").write_text(f"cases:\n- id: a\n  file: data.csv\n  {key}\n")
        assert by_flag["hash"] == reference("case.yaml")["hash"]


def reference(*arguments):
    done = CliRunner().invoke(
        command_line, ["reference", "--json", "--digits", "5", *arguments], catch_exceptions=False
    )
    assert done.exit_code == 0, done.output
    return json.loads(done.stdout)


def test_rows_with_a_missing_cell_go_with_their_weights_and_are_counted(here):
    text = "a,b,c,w,sex\n1,NA,3,1,f\n" + "".join(f"{row},{w},NA\n" for w, row in enumerate(BODY.split())) + "1,2,3,,m\n"
    case = read(here, text, missing="drop", weights="w")
    assert (case.X.tolist(), case.weights.tolist()) == (VALUES, [0, 1, 2, 3])
    assert "Left out for missing cells: 2 of 6 rows." in case.remarks
    for data in (np.array([[1, np.nan, 3], *VALUES]), np.ma.masked_equal([[1, -99, 3], *VALUES], -99)):
        case = gather(data, {"missing": "drop", "weights": np.array([9, 1, 2, 3, 4])})[0].build()
        assert (case.X.tolist(), case.weights.tolist()) == (VALUES, [1, 2, 3, 4])
    with pytest.raises(InputError, match="'inf', which is not a finite number"):
        read(here, CLEAN.replace("5.5", "inf"), missing="drop")


def test_genes_in_rows_name_the_columns(here):
    genes = pd.DataFrame(np.array(VALUES).T, index=["TP53", "MYC", "EGFR"], columns=list("wxyz"))
    for case in (read(here, genes.to_csv(), transpose=True), gather(genes, {"transpose": True})[0].build()):
        assert (case.X.tolist(), case.columns) == (VALUES, ["TP53", "MYC", "EGFR"])
        assert case.X.flags.c_contiguous
    assert read(here, genes.to_csv(), transpose=True, columns=["w", "y"]).X.tolist() == VALUES[::2]


def test_arff(here):
    head = "% 1, 2, 3\n@RELATION r\n@attribute 'a b' real\n@attribute b NUMERIC\n@attribute c integer\n"
    head += "@attribute class {1,2,3}\n@attribute note string\n\n@data\n"
    rows = "1.5,20,-3.25,1,x\n% 4\n4, 5.5, 6, 2, 'it\\'s, 4'\n{0 7.75, 1 8, 2 1000.5}\n2,0.125,9,?,? % last\n"
    case = read(here, head + rows, "data.arff")
    assert (case.X.tolist(), case.columns) == (VALUES, ["a b", "b", "c"])
    assert read(here, head + rows, "data.arff", columns="class", missing="drop").X.tolist() == [[1], [2], [1]]
    with pytest.raises(InputError, match=r"data\.arff:12: column 'b' holds '\?'"):
        read(here, head + rows.replace("5.5", "?"), "data.arff")


MARKET = "%%MatrixMarket matrix coordinate real general\n% by hand\n2 2 3\n1 1 1500\n2 1 2\n2 2 3\n"


@pytest.mark.parametrize(
    "text", [MARKET.replace("1500", "1.5D+03"), "\ufeff" + MARKET.replace("\n", " \r\n\r\n"), MARKET.replace(" ", "\t")]
)
def test_matrix_market_as_people_save_it(here, text):
    assert read(here, text, "m.mtx").X.tolist() == [[1500, 0], [2, 3]]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (MARKET.replace("1500", "1,5"), ":4: .*'1 1 1,5'"),
        (MARKET.replace("1500", "15 00"), ":4: "),
        (MARKET.replace("2 1 2", "2.5 1 2"), ":5: "),
        (MARKET.replace("2 1 2", "2 0 2"), ":5: .*outside"),
        (MARKET.removesuffix("2 2 3\n"), ":5: .*promises 3 entries, but the file ends after 2"),
        (MARKET.removesuffix(" 3\n"), ":6: "),
        (MARKET + "1 2 5\n", ":7: .*more follow"),
        (MARKET.replace("general", "symmetric").replace("2 2 3\n1 1", "2 2 3\n1 2"), ":1: .*both"),
        ("%%MatrixMarket matrix array real symmetric\n2 2\n1\n2\n", ":4: .*ends after 2"),
        ("%%MatrixMarket matrix array real general\n20000 20000\n1\n", ": .*limit"),
    ],
)
def test_a_damaged_matrix_market_file_names_the_line(here, text, message):
    with pytest.raises(InputError, match=rf"^m\.mtx{message}"):
        read(here, text, "m.mtx")


@pytest.mark.parametrize("symmetry", ["general", "symmetric", "skew-symmetric"])
def test_matrix_market_reads_what_scipy_writes(here, symmetry):
    random = np.random.default_rng(0).normal(size=(5, 5)).clip(0)
    values = {"general": random[:4], "symmetric": random + random.T, "skew-symmetric": random - random.T}[symmetry]
    sparse = scipy.sparse.coo_array(values)
    for matrix, field in ((values, "real"), (sparse, "real"), (sparse, "pattern")):
        scipy.io.mmwrite("m.mtx", matrix, field=field, symmetry=symmetry)
        expected = scipy.sparse.coo_array(scipy.io.mmread("m.mtx")).toarray()
        assert np.array_equal(gather("m.mtx")[0].build().X, expected)


def save_h5ad(path, **matrices):
    """AnnData's layout on disk."""
    with h5py.File(path, "w") as file:
        for name, matrix in matrices.items():
            if scipy.sparse.issparse(matrix):
                file.create_group(name).attrs.update(
                    {"encoding-type": f"{matrix.format}_matrix", "shape": matrix.shape}
                )
                for part in ("data", "indices", "indptr"):
                    file[f"{name}/{part}"] = getattr(matrix, part)
            else:
                file[name] = matrix
        file["obsm/X_pca"], file["var/gene"] = np.eye(4, 2), ["a", "b", "c"]
        file["var"].attrs["_index"] = "gene"


def save_sheets(path, **sheets):
    with pd.ExcelWriter(path) as writer:
        for name, values in sheets.items():
            pd.DataFrame(values, columns=list("abc")).to_excel(writer, sheet_name=name, startrow=2, startcol=0)
            writer.sheets[name]["A1"] = "A title"
        writer.book.create_sheet("Notes", 0)["A1"] = "Measured in 2024"


def test_every_format_gives_the_same_matrix(here):
    values, sparse = np.array(VALUES), scipy.sparse.csc_matrix(VALUES)
    for suffix, module in (("gz", gzip), ("bz2", bz2), ("xz", lzma)):
        Path(f"text.csv.{suffix}").write_bytes(module.compress(CLEAN.encode()))
    with gzip.open("market.mtx.gz", "wb") as file:
        scipy.io.mmwrite(file, sparse)
    np.savez_compressed("dense.npz", X=values, y=np.arange(4))
    scipy.sparse.save_npz("sparse.npz", sparse)
    scipy.io.savemat("dense.mat", {"X": values, "y": np.arange(4), "note": "text"})
    scipy.io.savemat("sparse.mat", {"X": sparse})
    with h5py.File("v73.mat", "w", userblock_size=512) as file:
        file.create_dataset("X", data=values.T).attrs["MATLAB_class"] = np.bytes_("double")
    with open("v73.mat", "r+b") as file:
        file.write(b"MATLAB 7.3 MAT-file".ljust(124) + b"\0\2IM")
    pd.DataFrame(values, columns=list("abc"), index=[7, 3, 9, 1]).assign(name="x").to_parquet("frame.parquet")
    save_sheets("book.xlsx", Data=values)
    save_h5ad("dense.h5ad", X=values)
    save_h5ad("sparse.h5ad", X=sparse)
    for path in list(here.iterdir()):
        case = gather(path)[0].build()
        assert (case.id, case.X.tolist(), case.X.flags.c_contiguous) == (path.name.split(".")[0], VALUES, True)
        if path.suffix in (".parquet", ".xlsx", ".h5ad"):
            assert case.columns == ["a", "b", "c"]
        path.write_bytes(path.read_bytes()[: path.stat().st_size // 2])
        with pytest.raises(InputError, match=f"{path.name}: cannot be read"):
            gather(path)[0].build()


def test_a_file_with_several_matrices_asks_which(here):
    values, other = np.array(VALUES), np.ones((4, 3))
    np.savez("two.npz", first=other, second=values)
    scipy.io.savemat("two.mat", {"first": other, "second": values})
    save_sheets("two.xlsx", first=other, second=values)
    save_h5ad("two.h5ad", **{"X": other, "layers/second": scipy.sparse.csr_matrix(values)})
    for path in here.iterdir():
        with pytest.raises(InputError, match=r"several matrices: '\w+' and '(layers/)?second'.*--matrix"):
            gather(path)[0].build()
        with pytest.raises(InputError, match=r"Did you mean '(layers/)?second'"):
            gather(path, {"matrix": "seconds"})[0].build()
        assert gather(path, {"matrix": "second"})[0].build().X.tolist() == VALUES


def test_no_file_runs_code_crashes_or_opens_another(here):
    np.savez("objects.npz", X=np.array([[{}], [{}]]))
    np.savez("indices.npz", format="csr", shape=[2, 2], data=[1.0], indices=[10**9], indptr=[0, 1, 1])
    (here / "other").write_bytes(bytes(32))
    with h5py.File("outside.h5ad", "w") as file:
        file.create_dataset("X", (2, 2), "f8", external=[("other", 0, 32)])
    with h5py.File("huge.h5ad", "w") as file:
        file.create_dataset("X", (10**6, 10**6), "f8", chunks=True)
    messages = {
        "objects.npz": "run code",
        "indices.npz": "indices",
        "outside.h5ad": "other files",
        "huge.h5ad": "limit",
    }
    for name, message in messages.items():
        with pytest.raises(InputError, match=f": .*{message}"):
            gather(name)[0].build()


def test_a_missing_reader_names_its_extra(here, monkeypatch):
    for name, module, extra in (
        ("a.xlsx", "openpyxl", "excel"),
        ("a.h5ad", "h5py", "hdf5"),
        ("a.parquet", "pyarrow.parquet", "parquet"),
    ):
        monkeypatch.setitem(sys.modules, module, None)
        with pytest.raises(InputError, match=rf"pcacheck\[{extra}\]"):
            read(here, b"", name)


@pytest.mark.parametrize(("keys", "copies"), [({}, 0), ({"transpose": True}, 1), ({"scale": 2, "shift": 1}, 1)])
def test_a_dense_file_is_copied_at_most_once(here, keys, copies):
    np.save("big.npy", np.ones((10_000, 50)))
    (entry,) = gather("big.npy", keys)
    tracemalloc.start()
    size = entry.build().X.nbytes
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < (1.2 + copies) * size


def test_the_reference_takes_weights(here):
    read(here, "a,w\n0,3\n4,1\n100,0\n")
    answer = reference("data.csv", "--weights", "w")
    assert (float(answer["mean"][0]), float(answer["variances"][0])) == (1, (3 * 1 + 1 * 9) / 2)


def test_the_reference_of_large_sparse_data_has_its_leading_components(here):
    # Column j holds d and -d, so its variance is 2 d^2 / (n - 1), and the axes are the columns themselves.
    sizes = 2.0 ** -np.arange(2001).clip(0, 8) * 1e3
    scipy.sparse.save_npz("big.npz", scipy.sparse.vstack([scipy.sparse.diags(sizes), scipy.sparse.diags(-sizes)]))
    (here / "case.yaml").write_text("cases: {id: a, file: big.npz, k: 3}")
    answer = json.loads(CliRunner().invoke(command_line, ["reference", "case.yaml", "--json"]).stdout)
    errors = np.array(answer["variances"], dtype=float) - 2 * sizes[:3] ** 2 / 4001
    assert np.abs(errors).max() <= float(answer["error_bound"]) < 1e-8
    assert answer["k_for_fraction"] == {"0.9": 2, "0.95": 3}
    with pytest.raises(InputError, match="Leave out --digits"):
        reference("case.yaml")


def test_a_very_wide_table(here):
    header = "sample name," + ",".join(f"g{j}" for j in range(16_000))
    assert read(here, header + ("\nx" + ",1.2345678" * 16_000) * 2).X.shape == (2, 16_000)
