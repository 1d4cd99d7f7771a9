# shellcheck shell=bash disable=SC2154
# Set-up that ./run and ./check share. Source it with $root set to the checkout.
# It must run in macOS's bash 3.2, and in Git Bash on Windows.

case $OSTYPE in
darwin*) system=macos ;;
msys* | cygwin*) system=windows ;;
*) system=linux ;;
esac
tools=$root/.tools
environment_bin=$root/.venv/bin
[[ $system != windows ]] || environment_bin=$root/.venv/Scripts
missing_packages='' missing_reasons=''

stop() {
    printf '%s\n' "$@" >&2
    exit 2
}

has() {
    command -v "$1" >/dev/null
}

# System packages

# need DEBIAN_PACKAGES WHY. `install_missing` installs them.
need() {
    missing_packages+=" $1"
    missing_reasons+="  $1: $2"$'\n'
}

# need_command COMMAND DEBIAN_PACKAGES WHY
need_command() {
    has "$1" || need "$2" "$3"
}

# need_library SONAME DEBIAN_PACKAGES WHY. Where there is no ldconfig to ask, the program reports what it lacks itself.
need_library() {
    local known
    known=$(PATH="$PATH:/sbin:/usr/sbin" ldconfig -p 2>/dev/null) || return 0
    [[ -z $known || $known == *"$1 "* ]] || need "$2" "$3"
}

need_window_libraries() {
    [[ $system == linux ]] || return 0
    need_library libGL.so.1 "libgl1 libgl1-mesa-dri" "to draw with OpenGL"
    need_library libX11.so.6 libx11-6 "to open a window"
    need_library libXi.so.6 libxi6 "to read the mouse"
    need_library libXrandr.so.2 libxrandr2 "to find the monitors"
}

need_build_tools() {
    case $system in
    linux)
        need_command cc build-essential "to link the Rust core"
        if ! has_uv && ! has curl && ! python3 -m pip --version >/dev/null 2>&1; then
            need "python3-pip python3-dev ca-certificates" "to fetch uv, which installs the Python packages"
        fi
        ;;
    macos) # cc is always there, as a stub that only offers to install the tools
        xcode-select --print-path >/dev/null 2>&1 && return
        xcode-select --install >/dev/null 2>&1 || true
        stop "Building the core needs Apple's command line tools." \
            "Accept the dialog that has opened (or run: xcode-select --install), then try again."
        ;;
    windows)
        local finder="/c/Program Files (x86)/Microsoft Visual Studio/Installer/vswhere.exe"
        [[ -z $("$finder" -products '*' -find 'VC/Tools/MSVC/*/bin/*/*/link.exe' 2>/dev/null) ]] || return 0
        stop "Building the core needs Visual Studio Build Tools, with \"Desktop development with C++\"." \
            "Install them, then try again. A wheel needs no build tools: see the README."
        ;;
    esac
}

install_missing() {
    [[ -n $missing_packages ]] || return 0
    printf 'Activerse needs these system packages:\n%s' "$missing_reasons" >&2
    has apt-get || stop "Those are Debian's names. Install the same with your package manager, then try again."
    local as_root=env by_hand="As root, run this and then try again:  apt-get install$missing_packages"
    if [[ $(id -u) != 0 ]]; then
        has sudo || stop "$by_hand"
        echo "Installing them with sudo, which may ask for your password. Ctrl+C leaves everything as it is." >&2
        as_root="sudo env"
    fi
    $as_root apt-get update -qq || true # one source that is down need not stop the others
    # shellcheck disable=SC2086
    $as_root DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing_packages >/dev/null ||
        stop "They could not be installed. $by_hand"
    missing_packages='' missing_reasons=''
    hash -r
}

# Rust

oldest_rust=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' "$root/core_rs/Cargo.toml")

# is_new_enough VERSION, such as 1.96.0+dfsg1
is_new_enough() {
    [[ $1 =~ ^1\.([0-9]+) ]] && ((BASH_REMATCH[1] >= ${oldest_rust#1.}))
}

# has_rust [CARGO_COMMAND...]
has_rust() {
    local version command
    version=$(cargo --version 2>/dev/null) && is_new_enough "${version#cargo }" || return
    for command in "$@"; do
        cargo "$command" --version >/dev/null 2>&1 || return
    done
}

use_private_rust() {
    export RUSTUP_HOME=$tools/rustup CARGO_HOME=$tools/cargo PATH=$tools/cargo/bin:$PATH
    hash -r
}

# apt_offers_rust PACKAGE
apt_offers_rust() {
    has apt-cache && is_new_enough "$(LC_ALL=C apt-cache policy "$1" 2>/dev/null | sed -n 's/^ *Candidate: //p')"
}

# find_rust [fmt clippy]. A Rust that the machine already has is never replaced: one that will not do is left alone,
# and a private one goes into .tools/.
find_rust() {
    PATH=$PATH:${HOME:-}/.cargo/bin # where rustup put it, for a shell that was opened before that
    [[ ! -d $tools/cargo ]] || use_private_rust
    has_rust "$@" && return
    if ! has cargo || is_new_enough "$(/usr/bin/cargo --version 2>/dev/null | cut -d' ' -f2)"; then
        if apt_offers_rust rustc; then
            need "rustc cargo${1:+ rustfmt rust-clippy}" "to compile the core"
        elif apt_offers_rust rustc-web; then
            need "rustc-web cargo-web${1:+ rustfmt-web rust-web-clippy}" "to compile the core"
        fi
        install_missing
        has_rust "$@" && return
    fi
    local wanted="Rust $oldest_rust or newer${1:+, with rustfmt and clippy}" found
    found=$(cargo --version 2>/dev/null) || found="none"
    echo "This needs $wanted, and found $found. Fetching a private copy into .tools/" >&2
    [[ $system != linux ]] || need_command curl "curl ca-certificates" "to fetch Rust"
    install_missing
    (
        use_private_rust
        curl -LsSf https://sh.rustup.rs | RUSTUP_INIT_SKIP_PATH_CHECK=yes sh -s -- -y -q --no-modify-path \
            --profile minimal --component rustfmt --component clippy >&2
    ) || true
    [[ ! -d $tools/cargo ]] || use_private_rust
    has_rust "$@" || stop "Could not fetch Rust. Install $wanted from https://rustup.rs, then try again."
}

# Python

# Sets $uv, if there is one.
has_uv() {
    for uv in uv "$tools/bin/uv"; do
        "$uv" --version >/dev/null 2>&1 && return
    done
}

# Sets $uv, fetching a copy into .tools/ if the machine has none.
find_uv() {
    has_uv && return
    echo "Fetching uv into .tools/" >&2
    (cd / && PIP_ROOT_USER_ACTION=ignore python3 -m pip install --quiet --upgrade --target "$tools" uv) ||
        curl -LsSf https://astral.sh/uv/install.sh | UV_UNMANAGED_INSTALL="$tools/bin" sh >&2 || true
    has_uv || stop "Could not fetch uv. Install it (https://docs.astral.sh/uv/), then try again."
}

# Python 3.11 reads a .pth file in the locale's encoding, and so loses a checkout whose path has accents.
make_checkout_path_relative() {
    local file
    for file in "$root"/.venv/lib/python*/site-packages/activerse.pth; do
        [[ ! -f $file || $(<"$file") == ../* ]] || echo ../../../.. >"$file"
    done
    file=$root/.venv/Lib/site-packages/activerse.pth
    [[ ! -f $file || $(<"$file") == ../* ]] || echo ../../.. >"$file"
}

# sync_environment [UV_OPTION...]. Makes .venv, and builds the core whenever its source has changed.
sync_environment() {
    find_uv
    if ! compgen -G "$root/app/_core*.so" >/dev/null && ! compgen -G "$root/app/_core*.pyd" >/dev/null; then
        echo "Setting up and building the core. This first time takes a few minutes." >&2
        set -- "$@" --reinstall-package activerse --compile-bytecode
    fi
    VIRTUAL_ENV='' UV_PROJECT_ENVIRONMENT="$root/.venv" "$uv" sync --project "$root" --inexact "$@"
    make_checkout_path_relative
}
