# The set-up that the scripts share. They set $root, read this file and call its functions.
# Each function returns at once when there is nothing to do, and writes only to stderr.

use_environment() {
    venv=$root/$1
    case $(uname -s) in
        MINGW* | MSYS* | CYGWIN*) bin=$venv/Scripts ;;
        *) bin=$venv/bin ;;
    esac
}
use_environment .venv

say() { echo "$*" >&2; }

find_python() {
    for python in ${PYTHON:-python3 python python3.13 python3.12 python3.11}; do
        if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
            return
        fi
    done
    say "Hero Forge needs Python 3.11 or later. Install it, or set PYTHON to its path."
    exit 1
}

# Install Debian packages as root. Anyone else is told the line to run, and it fails.
apt_install() {
    if ! command -v apt-get >/dev/null; then
        say "Install your system's equivalents of these Debian packages: $*"
        return 1
    elif [ "$(id -u)" != 0 ]; then
        say "Some system packages are missing. Install them with this line, then try again:"
        say "  sudo apt-get update && sudo apt-get install -y $*"
        return 1
    fi
    say "Installing system packages: $*"
    apt-get update -qq >&2 || true # one unreachable source need not stop the rest
    DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@" >&2
}

need_debian_packages() {
    missing=
    for package; do
        dpkg-query --show --showformat='${Status}\n' "$package" 2>/dev/null | grep -q 'ok installed' ||
            missing="$missing $package"
    done
    # shellcheck disable=SC2086 # one word a package
    [ -z "$missing" ] || apt_install $missing
}

need_environment() {
    made_for=$(cat "$venv/made-for" 2>/dev/null || true)
    [ "$made_for" != "$root" ] || [ ! -x "$bin/python" ] || return 0
    # One that a developer made is kept. One whose checkout has moved holds stale paths.
    if [ -n "$made_for" ] || ! "$bin/python" -m pip --version >/dev/null 2>&1; then
        find_python
        say "Making Hero Forge's own Python environment in $venv. This happens once."
        "$python" -c 'import ensurepip' 2>/dev/null || apt_install "$(basename "$python")-venv"
        "$python" -m venv --clear "$venv" >&2
    fi
    printf '%s\n' "$root" >"$venv/made-for"
}

# need_python_packages NAME: install packaging/NAME.txt, unless the same pins are in already.
need_python_packages() {
    need_environment
    pins=$(cat "$root/packaging/$1.txt" "$root/pyproject.toml" | cksum)
    if [ "$(cat "$venv/$1.installed" 2>/dev/null)" != "$pins" ]; then
        say "Installing the packages in packaging/$1.txt."
        pip_install --requirement "$root/packaging/$1.txt"
        pip_install --no-deps --no-build-isolation --editable "$root"
        echo "$pins" >"$venv/$1.installed"
    fi
}

pip_install() { "$bin/python" -m pip install --quiet --disable-pip-version-check "$@" >&2; }

# Qt's wheels leave these to the system. Fails if some are missing and could not be installed.
need_qt_libraries() {
    [ "$(uname -s)" = Linux ] && [ ! -e "$venv/qt-libraries.installed" ] || return 0
    missing=$("$bin/python" "$root/packaging/missing_libraries.py")
    # shellcheck disable=SC2086 # one word a package
    [ -z "$missing" ] || apt_install $missing || return 1
    : >"$venv/qt-libraries.installed"
}
