from sleuth_tools.bench import pace_expedition
from sleuth_tools.cases import shipped_cases


def test_the_first_case_keeps_its_pace(drive):
    pace = pace_expedition.play(drive, shipped_cases("expedition")[0], pace_expedition.TEAMS[1], 1)
    assert 20 < len(pace.turns) < sum(pace.turns) <= pace.presses - pace.pages
    assert pace.presses <= pace_expedition.IN_A_CASE
    assert not pace.prevented
