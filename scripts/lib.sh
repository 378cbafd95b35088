# shellcheck shell=bash
# What every script shares: the checkout's root, the tool cache, and installing what is missing.

TH08_ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
TH08_CACHE=${TH08_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/th08-web}
export TH08_ROOT TH08_CACHE

say() {
    printf '==> %s\n' "$*" >&2
}

die() {
    printf 'error: %s\n' "$*" >&2
    exit 1
}

as_root() {
    if ((EUID == 0)); then
        "$@"
    elif command -v sudo >/dev/null; then
        sudo "$@"
    else
        die "sudo is missing; run this as root, then try again: $*"
    fi
}

# Installs those of the named Debian packages that are missing.
need_packages() {
    if ! command -v dpkg-query >/dev/null; then
        say "This is not Debian or Ubuntu; assuming that you have the equivalents of: $*"
        return
    fi
    local package missing=()
    for package in "$@"; do
        if ! dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null | grep -x installed >/dev/null; then
            missing+=("$package")
        fi
    done
    ((${#missing[@]})) || return 0
    say "Installing ${missing[*]}"
    as_root apt-get update -qq
    as_root env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends -o DPkg::Lock::Timeout=300 "${missing[@]}"
}
