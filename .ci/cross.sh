# Set-up that .ci/wine and .ci/aarch64 share. Source it with $root set to the checkout.

cache=$(realpath -m "${CROSS_CACHE:-$root/.tools/cross}")
rust_version=1.94.0

# need_tools "DEBIAN_PACKAGES" COMMAND...
need_tools() {
    local tool
    for tool in "${@:2}" rsync; do
        command -v "$tool" >/dev/null && continue
        echo "$tool is missing. On Debian or Ubuntu:  sudo apt install --no-install-recommends $1 rsync" >&2
        exit 2
    done
}

# from_conda_forge FOLDER MICROMAMBA_ARGUMENT...
from_conda_forge() {
    [[ -e $1/.complete ]] && return
    if ! command -v micromamba >/dev/null; then
        echo "micromamba is missing. It fetches the compiler and Python for the other system." >&2
        exit 2
    fi
    rm -rf "$1"
    micromamba create --quiet --yes --override-channels --channel conda-forge --prefix "$@"
    touch "$1/.complete"
}

# The compiler must be the very one that built the other target's standard library, so both come from one place.
use_cross_rust() {
    local packages=(rust rust-src rust-std-x86_64-unknown-linux-gnu rust-std-aarch64-unknown-linux-gnu)
    from_conda_forge "$cache/rust" --no-deps "${packages[@]/%/=$rust_version}"
    export PATH=$cache/rust/bin:$PATH CARGO_TARGET_DIR=$cache/target
}

# Copies the checkout to $tree. Only a changed file gets a new time, so one cache serves any checkout.
copy_checkout() {
    mkdir -p "$tree"
    rsync --recursive --checksum --executability --delete --exclude /.git --filter ':- .gitignore' "$root/" "$tree"
}

# run_parts PART... Calls part_PART for each, going on after a failure, and ends the script.
run_parts() {
    local part failed=()
    for part; do
        printf '\n== %s\n' "$part"
        set +e
        (set -e; "part_$part")
        (($?)) && failed+=("$part")
        set -e
    done
    ((${#failed[@]})) && echo "Failed: ${failed[*]}" >&2 && exit 1
    printf '\nPassed: %s\n' "$*"
}
