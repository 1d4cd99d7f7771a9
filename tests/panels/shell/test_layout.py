from itertools import combinations

from hypothesis import given, settings
from hypothesis import strategies as st

from app.tuning.editing.layout import Layout
from panels.shell.layout import arrange
from tests.support import any_values

DOCKS = {"left", "lower", "bottom"}


def overlap(a, b):
    return a.left < b.right and b.left < a.right and a.top < b.bottom and b.top < a.bottom


def test_the_default_leaves_60_percent_of_1280_by_720_to_the_game():
    _, docks, free = arrange(Layout().sizes("tuning"), DOCKS, (1280, 720), 1, focused=False)
    assert docks.keys() == DOCKS
    assert free.width * free.height >= 0.6 * 1280 * 720


@settings(max_examples=300)
@given(
    any_values(Layout),
    st.sets(st.sampled_from(sorted(DOCKS))),
    st.tuples(st.integers(400, 2600), st.integers(250, 1500)),
    st.sampled_from([0.8, 1, 1.5, 2]),
)
def test_the_bar_the_docks_and_the_view_fill_the_window_and_stay_apart(values, used, unscaled, scale):
    size = round(unscaled[0] * scale), round(unscaled[1] * scale)
    sizes = Layout(**values).sizes("tuning")
    bar, docks, free = arrange(sizes, used, size, scale, focused=True)
    rects = [bar, *docks.values(), free]
    assert sum(one.width * one.height for one in rects) == size[0] * size[1]
    assert "all" in docks or arrange(sizes, used, size, scale, focused=False).free == free
    assert all(0 <= one.left < one.right <= size[0] and 0 <= one.top < one.bottom <= size[1] for one in rects)
    assert not any(overlap(a, b) for a, b in combinations(rects, 2))
