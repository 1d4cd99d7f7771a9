from tests.support import ROOT
from tests.test_docs import blocks


def test_the_manuals_world_plays(launch, tmp_path):
    example = blocks(ROOT / "docs" / "own-world.md", "python")[0]
    script = tmp_path / "islands.py"
    script.write_text("import json, sys\n" + example.replace("run(Islands)", "run(Islands, **json.loads(sys.argv[1]))"))
    game = launch(script=script, size=(960, 540))
    game.wait_live()
    game.down("w")
    game.wait_text("5 coins to go")
    game.quit()
