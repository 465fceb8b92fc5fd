"""Any bytes and any answers give a view or a named error."""

from hypothesis import given, settings
from hypothesis import strategies as st

from fuzzing import bounded_reply
from samples import FORMS, TRIAL_HEADER, text, trial_rows

CELLS = ["", "3", "4,5", "1.200", ">9", "NA", "0", "1", "1e9", "1e999", '"', "-", "Total", "SD"]
CELLS += ["1.0000001", "٣", "²", "never", "yes", "rat", "10 s", "-1", "C/T", "R", "1e-320"]
CELLS += ["1:20", "1:20:00", "3/4/26", "301025", "50%", "a=b", "M", "1e300"]
HEADINGS = ["C/T", "R", "C", "T", "", "ITI (s)", "Subject", "Group", "Censored", "Status", "Phase"]
HEADINGS += ["C/T 3", "C/T 9", "Trial", "log C/T", "Trials run", "Group C/T", "Exclude", "Notes"]
HEADINGS += ["Sex", "Date", "Day", "Reinforced", "Background rewards", "% reinforced", "ITI pokes"]
cells = st.sampled_from(CELLS) | st.integers(0, 9).map(str)


@st.composite
def subject_tables(draw):
    header = draw(st.sampled_from([["C/T", "R"], []])) + draw(
        st.lists(st.sampled_from(HEADINGS), max_size=4)
    )
    row = st.lists(cells, min_size=len(header), max_size=len(header)) | st.lists(cells, max_size=5)
    return text(draw(st.sampled_from(",;\t")), [header, *draw(st.lists(row, max_size=6))])


@st.composite
def trial_tables(draw):
    rows = [[*TRIAL_HEADER], *trial_rows((3, 9), 2, 6)[0]]
    for _ in range(draw(st.integers(0, 3))):
        at, row = draw(st.integers(0, 8)), draw(st.sampled_from(rows))
        row[at] = draw(st.sampled_from(HEADINGS) if row is rows[0] else cells)
    if draw(st.booleans()):
        values = draw(st.lists(cells, min_size=1, max_size=3))
        for i, row in enumerate(rows):
            row.append(values[i % len(values)] if i else draw(st.sampled_from(HEADINGS)))
    dropped = draw(st.sets(st.integers(0, 8), max_size=2))
    return text(";", [[cell for i, cell in enumerate(row) if i not in dropped] for row in rows])


damaged = st.builds(
    lambda form, at, junk: form[: at % len(form)] + junk + form[at % len(form) + len(junk) :],
    st.sampled_from([f if isinstance(f, bytes) else f.encode() for f in FORMS.values()]),
    st.integers(0, 10**5),
    st.binary(max_size=4),
)


def ways_on(reply):
    """What a page would offer: the question's answers, and each column's roles."""
    data = reply.get("view", reply)["data"]
    asked = data.get("question", {"items": [], "answers": []})
    offered = asked["answers"] + [answer for item in asked["items"] for answer in item["answers"]]
    answers = [answer["settings"] for answer in offered]
    menus = [o["settings"] for column in data["preview"]["columns"] for o in column["options"]]
    return answers, [*menus, {"layout": "trials"}, {"layout": "wide"}, {"header_row": "2"}]


@settings(max_examples=400)
@given((subject_tables() | trial_tables()).map(str.encode) | damaged | st.binary(), st.randoms())
def test_any_file_and_any_answers_give_a_view_or_a_named_error(tmp_path_factory, content, random):
    file = tmp_path_factory.getbasetemp() / "fuzzed"
    file.write_bytes(content)
    given = {"file": str(file), "criterion": "odds", "max_lag": "0"}
    for _ in range(6):
        reply = bounded_reply("data", given)
        assert reply.get("error") or reply["view"]["text"]["read"].startswith("Read ")
        if reply.get("error") and "preview" not in reply["data"]:
            break
        answers, others = ways_on(reply)
        chosen = random.choice(answers if answers and random.random() < 0.8 else others)
        given |= {name: "10" if value is None else value for name, value in chosen.items()}
