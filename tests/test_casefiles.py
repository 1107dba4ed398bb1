import json

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pcacheck import InputError
from pcacheck.cases.casefile import read_cases
from pcacheck.cases.collect import gather, select, suite
from pcacheck.cases.generators import GENERATORS
from pcacheck.cases.matrix import build
from pcacheck.cases.recipe import Recipe
from pcacheck.documents import dump_yaml, load_yaml
from pcacheck.gate.baseline import load_baseline

ROWS = "rows: [[1, 2], [3, 5], [4, 4]]"
BOMB = "a: &a [x, x, x, x, x, x, x, x, x]\n" + "".join(
    f"{b}: &{b} [{', '.join([f'*{a}'] * 9)}]\n" for a, b in zip("abcdefghi", "bcdefghij", strict=True)
)


def load(path):
    return [entry.build() for entry in gather(path)]


def case_file(*lines):
    return "cases:\n  - id: a\n" + "".join(f"    {line}\n" for line in lines)


def test_sweeps_make_ids_that_do_not_depend_on_spelling(write):
    cases = load(write("c.yaml", case_file(ROWS, "shift: [1E8, 1_000, 1e-8, 10000.0]", "dtype: [float32]", "k: 2")))
    assert [case.id for case in cases] == [f"a[shift={shift},dtype=float32]" for shift in ("1e8", "1e3", "1e-8", "1e4")]
    assert (cases[1].X.dtype, cases[1].X[0, 0], cases[1].ks) == (np.float32, 1001, (2,))


def test_text_stays_as_typed_and_a_single_value_is_a_list(write):
    (case,) = load(write("c.yaml", f"\ufeffcases:\r\n  id: 1.10\r\n  tags: 2024-01-01\r\n  about: no\r\n  {ROWS}\r\n"))
    assert (case.id, case.recipe.tags, case.recipe.about) == ("1.10", ["2024-01-01"], "no")


def test_transforms_apply_in_their_stated_order(write):
    (case,) = load(
        write("c.yaml", case_file("rows: [[1], [2]]", "pad: 1", "shift: 10", "scale: 2", "tile: 2", "order: F"))
    )
    assert case.X.tolist() == [[12, 0], [14, 0]] * 2
    assert case.X.flags.f_contiguous


def test_64_bit_integers_are_exact(write):
    (case,) = load(write("c.yaml", case_file(f"rows: [[{2**63 - 1}], [{2**63 - 2}]]", "dtype: int64")))
    assert case.X.ravel().tolist() == [2**63 - 1, 2**63 - 2]


@pytest.mark.parametrize(
    ("text", "line", "message"),
    [
        (case_file(ROWS, "standardise: true"), 4, "Did you mean 'standardize'"),
        (case_file(ROWS, "k: 1", "k: 2"), 5, "duplicate key 'k'"),
        (case_file(ROWS) + f"  - id: a\n    {ROWS}\n", 4, "duplicate id 'a'"),
        (case_file("rows:", "- [1, 2]", "- [3]"), 5, "ragged"),
        (case_file("rows:", "- [1, 2]", "- [3, ~]"), 5, "missing"),
        (case_file("rows:", "- [1, .nan]", "- [3, 4]"), 4, "not a finite number"),
        (case_file("rows: [[1 2], [3 4]]"), 3, "commas"),
        (case_file("rows: [[1, 2]]"), 3, "at least two rows"),
        (case_file(ROWS, "k: [1, 3]"), 4, "Use 1 to 2"),
        (case_file(ROWS, "weights: [1, 2]"), 4, "2 values for 3 rows"),
        (case_file(ROWS, "weights: [1, 0, 0]"), 4, "two rows with a positive weight"),
        (case_file(ROWS, "weights:", "- 1", "- -1", "- 1"), 6, "0 or more"),
        (case_file(ROWS, "weights: w"), 4, "Give a list"),
        (case_file("generator: {name: sparse-counts, n: 1000000, p: 100000}"), 2, "stored entries"),
        (case_file(ROWS, "k: 0"), 4, "from 1 up"),
        (case_file(ROWS, "tile: true"), 4, "cannot be true"),
        (case_file(ROWS, "shift: []"), 4, "empty list"),
        (case_file(ROWS, "dtype: float16"), 4, "float32"),
        (case_file(ROWS, "scale: 1e39", "dtype: float32"), 4, "overflow"),
        (case_file(ROWS, "scale: 0.5", "dtype: int8"), 5, "round: true"),
        (case_file("rows: [[1, 2], [1, 3]]", "standardize: true"), 4, "column 1 is constant"),
        (case_file("file: absent.csv"), 3, "no file 'absent.csv'"),
        (case_file(ROWS, "dataset: iris"), 4, "one source"),
        (case_file("k: 1"), 2, "no data"),
        (case_file("generator: {name: spectra, n: 4, p: 2}"), 3, "Did you mean 'spectrum'"),
        (case_file("generator: {n: 4, p: 2}"), 3, "needs a 'name'"),
        ("solvers: [{id: a, extends: numpy-svd}]", 1, "Name it with --solver"),
        ("format: 2\nproblems: []\ncoverage: {}", 3, "Name it with --baseline"),
        (case_file("generator:", "  name: noise", "  n: 4", "  p: 0"), 6, "greater than or equal to 1"),
        (case_file("rows: !!python/object/apply:os.system ['touch made']"), 3, "tag"),
        ("cases:\n\t- id: a\n", 2, "tabs"),
        (case_file(ROWS, "k:\xa01"), 4, "non-breaking space"),
        (case_file("generator: {name: mixed-gaussian, n: 5, p: 100000}"), 3, "10000"),
        (case_file(ROWS, "shift:"), 4, "'shift' has no value"),
        ("format: 2\ncases: []\n", 1, "newer"),
        (case_file(ROWS, "tile: 1000000000000"), 2, "limit"),
        (case_file("generator: {name: noise, n: 100000, p: 100000}"), 2, "limit"),
        (case_file(ROWS, *(f"{key}: {list(range(1, 100))}" for key in ("shift", "scale", "tile"))), 2, "limit"),
        ("cases: " + "[" * 5000 + "]" * 5000, 1, "nesting"),
        (BOMB, 7, "aliases"),
        ("cases: &a [*a]", 1, "aliases"),
    ],
    ids=lambda value: str(value)[-30:],
)
def test_a_mistake_is_told_with_its_line(write, here, text, line, message):
    with pytest.raises(InputError, match=rf"^c\.yaml:{line}: .*{message}"):
        load(write("c.yaml", text).name)
    assert not (here / "made").exists()


def test_a_file_is_read_only_below_the_case_file_or_the_working_directory(write, here, monkeypatch):
    secret = write("private/secret.csv", "a,b\n1,2\n3,5\n")
    (here / "work").mkdir()
    (here / "work/link.csv").symlink_to(secret)
    monkeypatch.chdir(here / "work")
    for name in ("../private/secret.csv", secret, "link.csv"):
        with pytest.raises(InputError, match="outside"):
            load(write("work/c.yaml", case_file(f"file: {name}")))
    assert load(write("private/c.yaml", case_file("file: secret.csv")))[0].X.shape == (2, 2)


def test_the_command_line_gives_one_message_and_status_2(cli, write):
    write("c.yaml", case_file(ROWS, "kk: 1"))
    assert cli("run", "c.yaml", status=2).stderr == "Error: c.yaml:4: unknown key 'kk'. Did you mean 'k'?\n"
    assert "only to data files" in cli("run", "--case", "iris", "--dtype", "float32", status=2).stderr
    assert "limit" in cli("reference", "iris", "--digits", "100000", status=2).stderr


def test_selection_by_id_and_tag():
    assert len(select(suite(), "offset")) == 4
    assert [entry.recipe.id for entry in select(suite(), "offset[shift=1e4,dtype=float32]/k=2")] == [
        "offset[shift=1e4,dtype=float32]"
    ]
    assert {entry.base_id for entry in select(suite(), "offset*", "wide")} == {"offset-wide"}
    with pytest.raises(InputError, match="Did you mean 'ties'"):
        select(suite(), tags="tie")


SCALARS = (
    st.none()
    | st.booleans()
    | st.integers(-2, 9)
    | st.floats()
    | st.sampled_from(["", "all", "float32", "int8", "F", "1e3", "a\0"])
)
VALUES = st.recursive(SCALARS, lambda inner: st.lists(inner, max_size=3), max_leaves=6)
GENERATOR_KEYS = sorted({key for kind in GENERATORS.values() for key in kind.model_fields})
SOURCES = st.one_of(
    st.just({"rows": [[1, 2], [3, 5], [4, 4]]}),
    st.builds(
        lambda name, more: {"generator": {"name": name, "n": 4, "p": 3, **more}},
        st.sampled_from(list(GENERATORS)),
        st.dictionaries(st.sampled_from(GENERATOR_KEYS), VALUES, max_size=1),
    ),
)


@settings(max_examples=400)
@given(SOURCES, st.dictionaries(st.sampled_from(list(Recipe.model_fields)), VALUES, max_size=2))
def test_any_case_is_a_finite_matrix_that_round_trips_or_an_input_error(write, source, keys):
    try:
        cases = load(write("c.yaml", dump_yaml({"cases": [{"id": "a", **source, **keys}]})))
    except InputError as error:
        assert "c.yaml" in str(error)
        return
    for case in cases:
        assert np.isfinite(case.X).all()
        (again,) = load(write("again.yaml", json.dumps({"cases": [case.recipe.written()]})))
        assert (again.X.dtype, again.X.tobytes(), again.ks) == (case.X.dtype, case.X.tobytes(), case.ks)


def test_weights_repeat_with_their_rows(write):
    (case,) = load(write("c.yaml", case_file(ROWS, "weights: [1, 0, 2.5]", "mirror: true", "tile: 2")))
    assert case.weights.tolist() == [1, 0, 2.5] * 4
    assert not case.weights.flags.writeable
    (case,) = load(write("c.yaml", case_file("generator: {name: hadamard, weights: [2, 1]}", "weights: [1, 2, 3, 4]")))
    assert (case.X.shape, case.weights.tolist()) == ((4, 2), [1, 2, 3, 4])
    write("d.csv", "a,w,b\n1,2,3\n4,0.5,7\n2,1,1\n")
    for more in ("k: 1", "columns: [a, b]"):
        (case,) = load(write("c.yaml", case_file("file: d.csv", "weights: w", more)))
        assert (case.X.tolist(), case.weights.tolist()) == ([[1, 3], [4, 7], [2, 1]], [2, 0.5, 1])


def test_skipping_and_large_cases(write):
    text = "defaults: {dataset: iris, since: 2}\ncases: [{id: a, tags: x}, {id: ab}, {id: abc, tags: [x, large]}]"
    entries = read_cases(write("c.yaml", text), built_in=True)

    def ids(**keys):
        return [entry.recipe.id for entry in select(entries, **keys)]

    assert ids() == ids(ids="a*") == ["a", "ab"]
    assert ids(tags="x") == ids(skip="ab*") == ["a"]
    assert ids(ids="abc") == ids(tags="large") == ["abc"]
    assert ids(skip_tags="x") == ["ab"]
    assert len(select(gather("c.yaml"))) == 3  # a user's own large case always runs
    with pytest.raises(InputError, match="no case is called 'abd'"):
        ids(skip="abd")


@pytest.mark.parametrize("name", ["iris", "wine", "breast_cancer", "digits"])
def test_a_dataset_is_what_scikit_learn_loads(name):
    from sklearn import datasets

    assert np.array_equal(build(Recipe(id="a", dataset=name)).X, getattr(datasets, f"load_{name}")().data)


def test_a_format_number_may_stand_in_quotes(write):
    assert load_baseline(write("known.yaml", 'format: "2"')).format == 2


def test_yes_and_no_never_reach_a_solver_as_text_by_accident(write):
    text = "solvers:\n  - id: a\n    extends: numpy-svd\n    options:\n      copy: {}\n"
    for word, meant in (("no", "false"), ("Off", "false"), ("[true, yes]", "true")):
        with pytest.raises(InputError, match=rf"s\.yaml:5: .*Write {meant}, or .* in quotes"):
            load_yaml(write("s.yaml", text.format(word)))
    assert load_yaml(write("s.yaml", text.format('"no"'))).data["solvers"][0]["options"] == {"copy": "no"}
