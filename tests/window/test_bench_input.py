from app.cli.bench.input import SET_UPS, measure


def test_every_real_edge_arrives_and_none_before_it_was_sent(display):
    median, p95, lost = measure(edges=20, set_ups=SET_UPS[:1])
    assert (lost.ours, lost.theirs) == (0, 20)
    assert 0 < median.ours <= p95.ours and 0 < median.theirs <= p95.theirs
