"""Sandbox in the real loop, on a scripted clock."""

import time

from app.engine import GameLoop
from app.games.base import Launch
from app.games.sandbox import Sandbox
from app.tuning.tuner import Tuner

FRAME_NS = 20_000_000


class Play:
    def __init__(self, **launch):
        self.game = game = Sandbox(Launch(**launch))
        game.tuner = Tuner(game.settings, game.name)
        self.now_ns = 0
        self.loop = GameLoop(game, clock=lambda: self.now_ns)
        self.body = game.player.body
        self.loop.frame()

    def run(self, seconds):
        records = []
        for _ in range(round(seconds * 1e9 / FRAME_NS)):
            self.now_ns += FRAME_NS
            records.append(self.loop.frame())
        return records

    def hold(self, *keys, seconds=0.02):
        for key in keys:
            self.game.input.push(key, True)
        records = self.run(seconds)
        for key in keys:
            self.game.input.push(key, False)
        return records + self.run(0.02)

    def say(self, text):
        self.game.chat.send(text)
        return self.game.chat.lines[-1]

    def block(self, x, y, z):
        """Whether or not its chunk is loaded."""
        self.game.chunks._mirror.load_box((x, y, z), (x, y, z))
        return self.game.chunks.get_block(x, y, z)

    def sounds(self):
        return [sound.name for sound in self.game.sounds]


def until(probe):
    deadline = time.monotonic() + 60
    while not (result := probe()):
        assert time.monotonic() < deadline
        time.sleep(0.005)
    return result
