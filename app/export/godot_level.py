"""A level as a Godot scene that needs no import: a body for each solid and for each type of block."""

import math
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

import numpy as np
from numpy.typing import ArrayLike

from app.engine import BlockType, ChunkStore, Solid
from app.engine.blocks import facts_of, name_of
from app.engine.chunks import CHUNK
from app.export.godot_text import Scene, clockwise, mesh_surfaces, numbers, quoted, vector
from app.levels.block_faces import block_faces, edited_cells
from app.levels.level import Goal, Level
from app.levels.models import Models, check_loaded
from app.levels.placing import place_level

_SEE_THROUGH = 0.55
_GOAL_COLOUR = (1.0, 0.8, 0.2)


def level_scene(level: Level, models: Models) -> str:
    check_loaded(level, models)
    chunks, scene = ChunkStore(), Scene("Level")
    place_level(level, models, chunks)
    start = {"position": vector(level.start), "rotation": vector((0, -math.radians(level.yaw), 0))}
    scene.node("Start", "Marker3D", start | {"metadata/kill_y": str(float(level.kill_y))})
    for number, solid in enumerate(chunks.solids, 1):
        _add_solid(scene, f"{solid.shape.title()}{number}", solid)
    boxes = _block_boxes(chunks)
    for block, corners in block_faces(chunks):
        _add_blocks(scene, block, corners, boxes.pop(block))
    for block, hidden in boxes.items():
        _add_blocks(scene, block, None, hidden)
    for number, goal in enumerate(level.goals, 1):
        _add_goal(scene, f"Goal{number}", goal)
    return scene.text()


def _add_solid(scene: Scene, name: str, solid: Solid) -> None:
    low, high = np.array(solid.bounds)
    middle = (low + high) / 2
    corners = np.frombuffer(replace(solid, yaw=0.0)._native.triangles(0)).reshape(-1, 3) - middle
    placing = {"position": vector(middle)} | (
        {"rotation": vector((0, -math.radians(solid.yaw), 0))} if solid.yaw else {}
    )
    if solid.moves:
        placing["script"] = scene.external("Script", "mover.gd")
        placing |= {"move_by": vector(solid.move_by), "move_seconds": str(solid.move_seconds), "spin": str(solid.spin)}
    _add_body(scene, name, solid.type, placing, moves=solid.moves)

    if solid.shape == "mesh":
        faces = {"data": f"PackedVector3Array({numbers(clockwise(corners))})", "backface_collision": "true"}
        scene.node(f"{name}/Shape", "CollisionShape3D", {"shape": scene.resource("ConcavePolygonShape3D", faces)})
    elif solid.shape == "ramp":
        points = {"margin": "0.0", "points": f"PackedVector3Array({numbers(np.unique(corners, axis=0))})"}
        scene.node(f"{name}/Shape", "CollisionShape3D", {"shape": scene.resource("ConvexPolygonShape3D", points)})
    else:
        pieces = corners.reshape(solid.steps if solid.shape == "stairs" else 1, -1, 3)
        _add_boxes(scene, name, np.stack((pieces.min(1), pieces.max(1)), 1))

    if solid.mesh:
        mesh = scene.resource("ArrayMesh", {"_surfaces": mesh_surfaces(corners, bytearray(solid.mesh.colours()))})
    elif solid.shape == "box":
        mesh = scene.resource("BoxMesh", {"size": vector(high - low)})
    else:
        mesh = scene.resource("ArrayMesh", {"_surfaces": mesh_surfaces(corners)})
    material = _material(scene, None if solid.mesh else solid.type, middle % 1)
    scene.node(f"{name}/Mesh", "MeshInstance3D", {"mesh": mesh, "material_override": material})


def _add_blocks(scene: Scene, block: BlockType, corners: ArrayLike | None, boxes: ArrayLike) -> None:
    name = f"{name_of(block).title()}Blocks"
    _add_body(scene, name, block, {})
    _add_boxes(scene, name, boxes)
    if corners is not None:
        mesh = scene.resource("ArrayMesh", {"_surfaces": mesh_surfaces(corners)})
        scene.node(f"{name}/Mesh", "MeshInstance3D", {"mesh": mesh, "material_override": _material(scene, block)})


def _add_body(scene: Scene, name: str, block: BlockType, properties: dict[str, str], *, moves: bool = False) -> None:
    """The character knows a surface, and water, by its group."""
    facts = facts_of(block)
    kind = "Area3D" if not facts.solid else "AnimatableBody3D" if moves else "StaticBody3D"
    scene.node(name, kind, properties, [] if facts.ordinary else [name_of(block)])


def _add_boxes(scene: Scene, body: str, boxes: ArrayLike) -> None:
    for number, (low, high) in enumerate(np.asarray(boxes), 1):
        shape = scene.resource("BoxShape3D", {"margin": "0.0", "size": vector(high - low)})
        scene.node(f"{body}/Shape{number}", "CollisionShape3D", {"position": vector((low + high) / 2), "shape": shape})


def _add_goal(scene: Scene, name: str, goal: Goal) -> None:
    ring = {"inner_radius": str(goal.radius * 0.9), "outer_radius": str(float(goal.radius))}
    material = scene.resource("StandardMaterial3D", {"albedo_color": f"Color({numbers(_GOAL_COLOUR)}, 1)"})
    mesh = scene.resource("TorusMesh", ring | {"material": material})
    scene.node(name, "MeshInstance3D", {"position": vector(goal.at), "mesh": mesh})
    label = {"position": vector((0, 1, 0)), "pixel_size": "0.015", "billboard": "1", "text": quoted(goal.name)}
    scene.node(f"{name}/Name", "Label3D", label)


def _material(scene: Scene, block: BlockType | None, grid_origin: ArrayLike = (0, 0, 0)) -> str:
    """With no block, the mesh has its own colours."""
    colour = numbers(np.round(facts_of(block).colour if block else (1, 1, 1), 3))
    if block and facts_of(block).translucent:
        clear = {"transparency": "1", "shading_mode": "0", "albedo_color": f"Color({colour}, {_SEE_THROUGH})"}
        return scene.resource("StandardMaterial3D", clear)
    parameters = {"shader_parameter/colour": f"Color({colour}, 1)", "shader_parameter/origin": vector(grid_origin)}
    return scene.resource("ShaderMaterial", {"shader": scene.external("Shader", "grid.gdshader")} | parameters)


def _block_boxes(chunks: ChunkStore) -> dict[BlockType, list[list[list[int]]]]:
    """Each type's cells as few boxes, since a mesh of their faces would catch the body and hold no water."""
    boxes = list(_strips(chunks))
    for axis in (2, 0, 1):
        boxes = _joined(boxes, axis)
    found = defaultdict(list)
    for cell, low, high in boxes:
        found[BlockType(cell - 1)].append([low, high])
    return found


_Box = tuple[int, list[int], list[int]]


def _strips(chunks: ChunkStore) -> Iterator[_Box]:
    """Runs of one type along Z."""
    for place, cells in edited_cells(chunks).items():
        padded = np.pad(cells, ((0, 0), (0, 0), (1, 1)))
        first = np.argwhere((cells != 0) & (cells != padded[..., :-2]))
        last = np.argwhere((cells != 0) & (cells != padded[..., 2:]))
        corner = np.multiply(place, CHUNK)
        yield from zip(cells[*first.T].tolist(), (first + corner).tolist(), (last + corner + 1).tolist(), strict=True)


def _joined(boxes: list[_Box], axis: int) -> list[_Box]:
    """Makes one box of those that continue each other along an axis."""
    joined, ends = [], dict[tuple[int, ...], list[int]]()
    for cell, low, high in sorted(boxes, key=lambda box: box[1][axis]):
        section = (cell, *low[:axis], *low[axis + 1 :], *high[:axis], *high[axis + 1 :])
        if section in ends and ends[section][axis] == low[axis]:
            ends[section][axis] = high[axis]
        else:
            ends[section] = high
            joined.append((cell, low, high))
    return joined
