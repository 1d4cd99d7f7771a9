"""The surface of a store's edited blocks, as triangles."""

from collections import defaultdict
from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from app.engine import BlockType, ChunkStore, InputError
from app.engine.chunks import CHUNK, UNEDITED

_MAX_CHUNKS = 8192
_AIR = np.zeros((CHUNK,) * 3, np.uint8)
_Cells = NDArray[np.uint8]


def edited_cells(store: ChunkStore) -> dict[tuple[int, ...], _Cells]:
    """Each edited chunk's cells by X, Y and Z, with air where nothing was placed."""
    chunks: dict[tuple[int, ...], _Cells] = {}
    for place, changes in store.edits():
        cells = np.frombuffer(changes, np.uint8).reshape(_AIR.shape).transpose(2, 0, 1)
        chunks[place] = np.where(cells == UNEDITED, _AIR, cells)
        if len(chunks) > _MAX_CHUNKS:
            raise InputError(f"The blocks fill over {_MAX_CHUNKS:,} chunks, too many to export. Use solids for floors.")
    return chunks


def block_faces(store: ChunkStore) -> Iterator[tuple[BlockType, NDArray[np.float64]]]:
    """Each type of block with the corners of its triangles. Only faces that can be seen, joined into strips."""
    chunks = edited_cells(store)
    found = defaultdict(list)
    for at, cells in chunks.items():
        for axis in range(3):
            for side in (-1, 1):
                neighbour = chunks.get(tuple(n + side * (index == axis) for index, n in enumerate(at)), _AIR)
                types, corners = _strips(cells, neighbour, axis, side)
                for cell in np.unique(types).tolist():
                    found[cell].append(corners[types == cell] + np.multiply(at, CHUNK))
    return ((BlockType(cell - 1), np.concatenate(parts)) for cell, parts in sorted(found.items()))


def _strips(cells: _Cells, neighbour: _Cells, axis: int, side: int) -> tuple[_Cells, NDArray[np.float64]]:
    """The faces that look along `axis` toward `side`: each strip's type, and its six corners."""
    order = axis, (axis + 1) % 3, (axis + 2) % 3
    own, other = cells.transpose(order), neighbour.transpose(order)
    beyond = np.concatenate((own[1:], other[:1]) if side > 0 else (other[-1:], own[:-1]))
    seen = (beyond == 0) | ((beyond == BlockType.WATER.cell) & (beyond != own))
    faces = np.pad(own * seen, ((0, 0), (0, 0), (1, 1)))
    middle = faces[..., 1:-1]
    layer, row, first = np.nonzero((middle != 0) & (middle != faces[..., :-2]))
    end = np.nonzero((middle != 0) & (middle != faces[..., 2:]))[2] + 1
    plane = layer + (side > 0)
    quad = np.array([(plane, row, first), (plane, row + 1, first), (plane, row + 1, end), (plane, row, end)], float)
    corners = quad[[0, 1, 2, 0, 2, 3][::side]].transpose(2, 0, 1)
    return middle[layer, row, first], corners[..., np.argsort(order)]
