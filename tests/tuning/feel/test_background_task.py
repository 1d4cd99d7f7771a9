from threading import Event

import pytest

from app.tuning.feel.background_task import BackgroundTask, stop_if_unwanted
from tests.support import until


def test_slow_work_holds_nobody_up_and_only_the_newest_question_is_taken_next():
    go, worked = Event(), []

    def work(question):
        worked.append(question)
        assert question == 1 or go.wait(60)
        return question * 10

    task = BackgroundTask(work)
    assert until(lambda: task.ask(1)) == 10 and not task.behind
    until(lambda: task.ask(2) and 2 in worked)
    assert [task.ask(question) for question in (3, 4)] == [10, 10] and task.behind
    go.set()
    until(lambda: task.ask(5) == 50)
    assert (task.ask(5), worked, task.behind) == (50, [1, 2, 5], False)


def test_a_failure_reaches_the_asker():
    task = BackgroundTask(lambda question: 1 / question)
    with pytest.raises(ZeroDivisionError):
        until(lambda: task.ask(0))
    assert until(lambda: task.ask(2)) == 0.5


def test_work_is_given_up_once_a_newer_question_stands_or_it_is_stopped():
    begun = []

    def work(question):
        begun.append(question)
        if question == "endless":
            until(task.cancel.is_set)
        stop_if_unwanted()
        return question

    task = BackgroundTask(work)
    until(lambda: task.ask("endless") or task.late)
    task.stop()
    until(lambda: task.ask("endless") or len(begun) == 2)
    assert until(lambda: task.ask("short")) == "short" and not task.late
