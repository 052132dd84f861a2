from apilab.evidence.changes import changes


def test_changes_tell_a_null_from_an_absent_member_and_descend_into_a_longer_list():
    before = {"a/b": 1, "gone": None, "list": [1], "short": [1, 2, 3], "same": {}}
    after = {"a/b": True, "list": [1, None], "short": [1], "same": {}}
    assert [*changes(before, after)] == [
        {"pointer": "/a~1b", "before": 1, "after": True},
        {"pointer": "/list/1", "after": None},
        {"pointer": "/short/2", "before": 3},
        {"pointer": "/short/1", "before": 2},
        {"pointer": "/gone", "before": None},
    ]
