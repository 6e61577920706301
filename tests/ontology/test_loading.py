import pytest

from tactful.errors import TactfulError
from tactful.ontology.loading import load_ontology

GOOD = """\
tasks:
  order:
    required: [size, [email, phone]]
slots:
  size:
    type: choice
    values: {small: tiny, large: , no: [007, off]}
  email: {type: e-mail}
  phone: {type: phone}
beliefs:
  keen:
"""


@pytest.fixture
def load(tmp_path):
    def load(text):
        (tmp_path / "ontology.yml").write_bytes(text if isinstance(text, bytes) else text.encode())
        return load_ontology(tmp_path / "ontology.yml")

    return load


def test_words_stay_as_typed_and_short_forms_are_filled_in(load):
    ontology = load(GOOD)
    assert ontology.slots["size"].values == {"small": ["tiny"], "large": [], "no": ["007", "off"]}
    assert ontology.tasks["order"].required == [["size"], ["email", "phone"]]
    assert ontology.beliefs["keen"].weight == 1


def test_a_file_saved_on_windows_reads_the_same(load):
    assert load("\ufeff" + GOOD.replace("\n", "\r\n")) == load(GOOD)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (
            "type: choice",
            "type: chioce",
            ':6: slot "size" has type "chioce". Did you mean "choice"',
        ),
        ("    values", "    valuse", ':7: slot "size" has an unknown key "valuse". Did you mean'),
        ("    type: choice\n", "", ':5: slot "size" needs "type"'),
        ("[size,", "[sise,", ':3: there is no slot "sise". Did you mean "size"'),
        ("[size,", "[size, size,", ':2: task "order" lists slot "size" twice'),
        ("  phone: {", "  email: {", ':9: "email" is already declared on line 8'),
        ("{type: phone}", "{type: id}", ':9: .* needs a "pattern"'),
        ("{type: phone}", "{type: id, pattern: '[0-9'}", ":9: .* broken pattern"),
        ("{type: phone}", "{type: count, min: few}", ":9: .*expected a number"),
        ("{type: phone}", "{type: date, role: from}", ':9: a date slot cannot have role "from"'),
        ("{type: phone}", "{type: count, filter: {column: x}}", ':9: .* no "catalog"'),
        ("  keen:", "  Keen One:", ':11: write "Keen One" in lower-case'),
        ("  keen:", "  keen: {opposite: cold}", ':11: there is no belief "cold"'),
        ("  email", "\temail", ":8: this is not valid YAML"),
        ("tasks:", "currency: dollars\ntasks:", ':1: "DOLLARS" is not a currency'),
        ("tasks:", "locale: english\ntasks:", ':1: "english" is not a locale'),
        ("tasks:", "format: 2\nfuture: 1\ntasks:", ":1: this is format 2.*Upgrade"),
        ("tasks:", "wording:\n  greet: {{ name }}\ntasks:", ":2: put quotes around"),
        ("tasks:", "name: &a [*a]\ntasks:", "alias that contains itself"),
    ],
)
def test_a_mistake_names_its_line_and_remedy(load, old, new, message):
    assert old in GOOD
    with pytest.raises(TactfulError, match=f"ontology.yml.*{message}"):
        load(GOOD.replace(old, new, 1))


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", 'needs "tasks"'),
        (b"- a", "key: value"),
        (b"\xff\xfe\0", "UTF-8"),
        (b"#" * 6_000_000, "limit"),
    ],
    ids=["empty", "list", "binary", "huge"],
)
def test_a_file_that_is_no_ontology(load, content, message):
    with pytest.raises(TactfulError, match=message):
        load(content)
