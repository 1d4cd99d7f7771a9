from app.files.folders import user_file


def preset_path(name):
    return user_file("presets", name, ".toml")


def save(tuner, name=None):
    """To the open file, or to the user's preset of that name."""
    path = tuner.path if name is None else preset_path(name)
    tuner.save_to(path)
    return path
