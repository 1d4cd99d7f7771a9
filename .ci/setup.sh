# Set-up that ./run and ./check share. Source it with $root set to the checkout.

missing=()

# need_command COMMAND DEBIAN_PACKAGE
need_command() {
    command -v "$1" >/dev/null || missing+=("$2")
}

# need_library SONAME DEBIAN_PACKAGE. Where there is no ldconfig to ask, the program reports what it lacks itself.
need_library() {
    local known
    known=$(PATH="$PATH:/sbin:/usr/sbin" ldconfig -p 2>/dev/null) || return 0
    [[ -z $known || $known == *"$1 "* ]] || missing+=("$2")
}

need_window_libraries() {
    need_library libGL.so.1 "libgl1 libgl1-mesa-dri"
    need_library libX11.so.6 libx11-6
    need_library libXi.so.6 libxi6
    need_library libXrandr.so.2 libxrandr2
}

stop_if_missing() {
    ((${#missing[@]})) || return 0
    echo "Some system packages are missing. Install them, then try again." >&2
    if [[ $OSTYPE == darwin* ]]; then
        echo "    xcode-select --install" >&2
    else
        echo "On Debian or Ubuntu:  sudo apt install ${missing[*]}" >&2
    fi
    exit 2
}

# Sets $uv, fetching a copy into .tools/ if the machine has none.
find_uv() {
    local tools=$root/.tools
    for uv in uv "$tools/bin/uv"; do
        "$uv" --version >/dev/null 2>&1 && return
    done
    echo "Fetching uv into .tools/" >&2
    (cd / && python3 -m pip install --quiet --upgrade --target "$tools" uv) ||
        curl -LsSf https://astral.sh/uv/install.sh | UV_UNMANAGED_INSTALL="$tools/bin" sh >&2 || true
    if ! "$uv" --version >/dev/null 2>&1; then
        echo "Could not fetch uv. Install it (https://docs.astral.sh/uv/), or install pip or curl, then try again." >&2
        exit 2
    fi
}

# sync_environment [UV_OPTION...]. Makes .venv, and builds the core whenever its source has changed.
sync_environment() {
    find_uv
    if ! compgen -G "$root/app/_core*.so" >/dev/null && ! compgen -G "$root/app/_core*.pyd" >/dev/null; then
        echo "Setting up and building the core. This first time takes a few minutes." >&2
        set -- "$@" --reinstall-package activerse --compile-bytecode
    fi
    VIRTUAL_ENV='' UV_PROJECT_ENVIRONMENT="$root/.venv" "$uv" sync --project "$root" --inexact "$@"
}
