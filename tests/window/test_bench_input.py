from app.cli.bench.input import SET_UPS, measure


def test_every_real_edge_arrives_and_none_before_it_was_sent(display):
    [row] = measure(edges=20, set_ups=SET_UPS[:1])
    for one in (row.engine, row.once_a_frame):
        assert (one.sent, one.lost) == (20, 0)
        assert 0 < one.median_ms <= one.p95_ms and one.frame_ms > 0
