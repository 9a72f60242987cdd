from gmd.store.raw_sql import RawSql
from gmd.store.tables import Question
from tests.support.club import moscow


def test_a_row_is_stored_just_as_the_orm_stores_it(club):
    with club.daemon.moderator.transaction() as s:
        row = Question(
            about="doubt", person_id=1, day_id=None, letter_id=None, at=moscow(1), orders=[{"a": 1}]
        )
        RawSql(s.session).append(Question, **{name: getattr(row, name) for name in Question.model_fields})
        s.session.add(row)
        s.session.flush()
        raw, orm = s.session.connection().exec_driver_sql("SELECT * FROM question")
    assert raw[1:] == orm[1:]
