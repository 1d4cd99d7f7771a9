import math
from contextlib import closing

import pytest

from app.engine.blocks import BlockType
from app.engine.chunks import ChunkStore
from app.engine.config import EngineConfig
from app.engine.streaming import ChunkStreamingManager
from tests.engine.rig import settle


@pytest.fixture
def config():
    return EngineConfig(render_distance=2, render_distance_y=1)


@pytest.fixture
def store():
    return ChunkStore(seed=1)


@pytest.fixture
def streaming(store, config):
    with closing(ChunkStreamingManager(store, config)) as manager:
        yield manager


def test_loads_exactly_the_box_around_the_player(store, streaming):
    assert (streaming.counts().wanted, streaming.progress) == (0, 0)
    counts = settle(streaming, (-0.5, 0, 0.5))
    assert counts.wanted == 5 * 5 * 3 == sum(counts[2:])
    assert [store.get_block(x, -16, z) for x, z in [(-48, -32), (31, 47)]] == [BlockType.BEDROCK] * 2
    assert [store.get_block(x, -16, z) for x, z in [(-49, 0), (32, 0), (0, -33), (0, 48)]] == [None] * 4


def test_empty_chunks_finish_without_a_renderer_and_others_do_not(config):
    level = ChunkStore()
    level.fill((1, 1, 1), (20, 2, 2), BlockType.STONE)
    with closing(ChunkStreamingManager(level, config)) as streaming:
        counts = settle(streaming, (0, 0, 0))
        assert (counts.finished, counts.empty, counts.uploading) == (73, 73, 2)
        assert streaming.progress == 73 / 75


def test_follows_the_render_distances_live(store, streaming, config):
    settle(streaming, (0, 0, 0))
    config.render_distance, config.render_distance_y = 4, 2
    assert settle(streaming, (0, 0, 0)).wanted == 9 * 9 * 5
    assert store.get_block(79, -16, 0) is BlockType.BEDROCK
    config.render_distance = 1
    assert settle(streaming, (0, 0, 0)).wanted == 3 * 3 * 5
    assert store.get_block(79, -16, 0) is None


def test_accepts_the_largest_distances_that_the_config_does():
    largest = {name: EngineConfig.declared()[name].high for name in ("render_distance", "render_distance_y")}
    config = EngineConfig(**largest)
    with closing(ChunkStreamingManager(ChunkStore(), config)) as streaming:
        streaming.update((0, 0, 0))
        assert streaming.counts().wanted == (2 * config.render_distance + 1) ** 2 * (2 * config.render_distance_y + 1)


def test_an_edit_outlives_its_chunk(store, streaming):
    settle(streaming, (0, 0, 0))
    store.set_block(3, 4, 5, BlockType.BRICK)
    settle(streaming, (1e7, 0, 0))
    assert store.get_block(3, 4, 5) is None
    assert store.get_block(1e7, -16, 0) is BlockType.BEDROCK
    settle(streaming, (0, 0, 0))
    assert store.get_block(3, 4, 5) is BlockType.BRICK


def test_stops_at_the_edge_of_the_world_and_refuses_nan(store, streaming):
    settle(streaming, (2e9, 0, -2e9))
    assert store.get_block(1e9, -16, -1e9) is BlockType.BEDROCK
    with pytest.raises(ValueError, match="must be a number"):
        streaming.update((math.nan, 0, 0))


def test_closing_twice_keeps_what_is_loaded(store, streaming):
    settle(streaming, (0, 0, 0))
    streaming.close()
    streaming.close()
    streaming.update((0, 0, 0))
    assert store.get_block(0, -16, 0) is BlockType.BEDROCK


def test_the_spawn_stands_on_grass_and_needs_a_seed(store, streaming):
    position, yaw = store.find_spawn()
    settle(streaming, position)
    assert store.get_block(position.x, position.y - 1, position.z) is BlockType.GRASS
    assert store.raycast(position, (0, 1, 0), 100) is None
    assert ChunkStore(seed=1).find_spawn() == (position, yaw) != ChunkStore(seed=2).find_spawn()
    with pytest.raises(ValueError, match="without a seed"):
        ChunkStore().find_spawn()


def test_a_fill_over_many_new_columns_leaves_the_same_land_as_small_ones():
    """So many are generated on several threads."""
    whole, strips = ChunkStore(3), ChunkStore(3)
    whole.fill((0, 15, 0), (159, 16, 159), BlockType.BRICK)
    for x in range(0, 160, 16):
        strips.fill((x, 15, 0), (x + 15, 16, 159), BlockType.BRICK)
    edits = dict(whole.edits())
    assert len(edits) == 200
    assert edits == dict(strips.edits())
