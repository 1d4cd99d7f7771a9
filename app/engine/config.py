"""How the engine runs on this machine. Movement is not here: that belongs to presets."""

from app.engine.tunable import Setting, Tunable


class EngineConfig(Tunable):
    fps = Setting(60, 1, 1000, unit="ticks/s", help="Gameplay ticks a second. The body steps every 1 ms regardless.")
    render_distance = Setting(
        8, 1, 48, unit="chunks", slider=(1, 24), label="Sideways", help="Chunks kept around the player in X and Z."
    )
    render_distance_y = Setting(
        3, 1, 16, unit="chunks", slider=(1, 8), label="Up and down", help="Chunks kept above and below the player."
    )
    vsync = Setting(True, help="Wait for the display before showing a frame.")
    max_fps = Setting(0, 0, 1000, unit="frames/s", help="Most frames drawn a second; 0 sets no cap.")
    threaded_swap = Setting(
        True, help="Swap on a helper thread, so that keys are stamped meanwhile. Turn off if your driver dislikes it."
    )
    system_dialogs = Setting(
        True, label="System's file dialogs", help="Choose files in the system's own dialogs, where it has them."
    )
    render_scale = Setting(1.0, 0.25, 1, unit="×", help="Draw the world smaller and stretch it, for weak machines.")
    upload_budget_ms = Setting(2.0, 0.1, 50, unit="ms", help="Time a frame may spend uploading chunk meshes.")
