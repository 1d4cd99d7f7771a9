"""A frame of Sandbox in software, beside one full-screen textured quad and a swap in the same window.

They are means, since a median would leave out the few frames in which the docks are drawn anew.
"""

from statistics import fmean

from app.cli.bench import minetest
from app.cli.bench.rows import Row
from app.cli.bench.studio import play


def measure() -> list[Row]:
    report, peer = play("frames"), minetest.figures()
    quad = fmean(report["quad"])
    note = f"A frame of Minetest took {peer.frame_ns / quad:.1f} times that quad." if peer.frame_ns else ""
    return [
        Row(work, fmean(report[name]), "one textured quad", quad, "times_at_most", 2.5, note=note)
        for name, work in (("shown", "A frame of Sandbox"), ("hidden", "The same, panels hidden"))
    ]
