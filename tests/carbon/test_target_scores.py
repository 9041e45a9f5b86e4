"""The target metrics."""

from scopelens.eval import more_targets
from scopelens.eval.targets import score_against, score_net_zero_tracker, score_targets
from scopelens.records.target import Target, TargetKind
from scopelens.training.corpus import read_rows

KEY = """file,kind,scopes,percent,base_year,target_year,optional
a.pdf,absolute,1+2,42,2020,2030,0
a.pdf,net-zero,unstated,,,2050,0
a.pdf,intensity,3,6-8,2016,2025,1
b.pdf,net-zero,3,,,2040,0
"""


def test_repeats_are_errors_and_optional_rows_count_neither_way(tmp_path):
    (tmp_path / "keys").mkdir()
    (tmp_path / "keys" / "targets.csv").write_text(KEY)
    (tmp_path / "keys" / "carbon-reports.csv").write_text("file,part\na.pdf,tune\nb.pdf,final\n")
    right = Target(kind=TargetKind.ABSOLUTE, scopes=(1, 2), percent=42, base_year=2020, target_year=2030)
    optional = Target(kind=TargetKind.INTENSITY, scopes=(3,), percent=6, base_year=2016, target_year=2025)
    score = score_targets({"a.pdf": [right, right, optional]}, tmp_path, "tune")
    assert (score.precision, score.recall) == (0.5, 0.5)
    assert [row["target_year"] for row in score.missed] == ["2050"]


def test_net_zero_tracker_meets_its_bar(shared_data):
    assert score_net_zero_tracker(shared_data).accuracy >= 0.9


def test_our_own_key_keeps_each_report_in_one_part_and_holds_no_quotes():
    rows = read_rows(more_targets.KEY)
    assert len({(row["file"], row["part"]) for row in rows}) == len({row["file"] for row in rows})
    assert {row["part"] for row in rows} == set(more_targets.PARTS)
    assert {row["kind"] for row in rows} == {"", *TargetKind}
    assert not {"quote", "note"} & rows[0].keys()


def test_a_report_without_targets_misses_nothing():
    target = Target(kind=TargetKind.NET_ZERO, target_year=2050)
    empty = dict.fromkeys(("kind", "scopes", "percent", "base_year", "target_year", "optional"), "")
    score = score_against({"a.pdf": [target]}, [{"file": "a.pdf", **empty}])
    assert (score.right, score.wrong, score.missed) == (0, [("a.pdf", target)], [])
