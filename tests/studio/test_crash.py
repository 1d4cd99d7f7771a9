import pytest

from app.engine import InputError
from app.files.folders import list_files, user_folder
from app.studio.crash import logging_crashes


class PanicException(BaseException):
    """As pyo3 declares it."""


@pytest.mark.parametrize(
    ("kind", "logs"), [(PanicException, 1), (KeyError, 1), (InputError, 0), (KeyboardInterrupt, 0), (SystemExit, 0)]
)
def test_whatever_is_no_refusal_and_no_wish_to_stop_leaves_a_log(kind, logs):
    with pytest.raises(kind), logging_crashes():
        raise kind("the words")
    assert ["the words" in log.read_text() for log in list_files(user_folder("logs"), ".log")] == [True] * logs
