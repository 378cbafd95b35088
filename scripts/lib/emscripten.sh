# shellcheck shell=bash
# The pinned Emscripten toolchain, with SDL2, in the user's cache folder.
# Source this file after lib.sh and call `use_emscripten`, which installs it and puts emcc on PATH.

EMSCRIPTEN_VERSION=4.0.9
# conda-forge's Emscripten pulls in binaryen 117, which fails at -O2, so 121 stands beside it.
BINARYEN_VERSION=121
# The Debian release whose SDL2 source is the version that Emscripten's port expects.
SDL_SOURCE_RELEASE=trixie
EMSCRIPTEN_HOME=$TH08_CACHE/emscripten-$EMSCRIPTEN_VERSION

install_emscripten_from_conda() {
    local create=(micromamba create --yes --quiet --root-prefix "$EMSCRIPTEN_HOME/mamba"
        --override-channels --channel conda-forge)
    "${create[@]}" --prefix "$EMSCRIPTEN_HOME/conda" "emscripten=$EMSCRIPTEN_VERSION"
    "${create[@]}" --prefix "$EMSCRIPTEN_HOME/binaryen" "binaryen=$BINARYEN_VERSION"
    rm -rf "$EMSCRIPTEN_HOME/mamba"

    local conda=$EMSCRIPTEN_HOME/conda
    cat >"$EMSCRIPTEN_HOME/config" <<END
LLVM_ROOT = '$conda/bin'
BINARYEN_ROOT = '$EMSCRIPTEN_HOME/binaryen'
NODE_JS = '$conda/bin/node'
END
    # Only Emscripten's own folder joins PATH, so its clang and node do not hide the system's.
    cat >"$EMSCRIPTEN_HOME/env.sh" <<END
export EM_CONFIG='$EMSCRIPTEN_HOME/config'
export EMSDK_PYTHON='$conda/bin/python3'
export PATH='$conda/lib/emscripten-$EMSCRIPTEN_VERSION':"\$PATH"
END
}

install_emscripten_from_emsdk() {
    local emsdk=$EMSCRIPTEN_HOME/emsdk
    need_packages git python3 xz-utils
    rm -rf "$emsdk"
    git clone --quiet --depth 1 --branch "$EMSCRIPTEN_VERSION" \
        https://github.com/emscripten-core/emsdk.git "$emsdk"
    "$emsdk/emsdk" install "$EMSCRIPTEN_VERSION"
    "$emsdk/emsdk" activate "$EMSCRIPTEN_VERSION"
    cat >"$EMSCRIPTEN_HOME/env.sh" <<END
export EM_CONFIG='$emsdk/.emscripten'
export PATH='$emsdk/upstream/emscripten':"\$PATH"
END
}

# Prints the Debian mirror that this system uses, or nothing on another distribution.
debian_mirror() {
    command -v apt-get >/dev/null || return 0
    # shellcheck disable=SC2016 # $(REPO_URI) is apt's own placeholder.
    apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | awk '!/^cdrom:/ && !found++'
}

# Unpacks Debian's SDL2 source with a private apt state, leaving the system's untouched.
fetch_sdl_from_debian() {
    local mirror=$1 work=$EMSCRIPTEN_HOME/apt source=$EMSCRIPTEN_HOME/sdl2
    rm -rf "$work" "$source"
    mkdir -p "$work/lists/partial" "$work/cache" "$source"
    echo "deb-src [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg]" \
        "$mirror $SDL_SOURCE_RELEASE main" >"$work/sources.list"
    local apt=(apt-get -qq -o "Dir::Etc::SourceList=$work/sources.list"
        -o Dir::Etc::SourceParts=- -o "Dir::State::Lists=$work/lists"
        -o "Dir::Cache=$work/cache" -o "APT::Sandbox::User=$(id -un)")
    "${apt[@]}" update
    (cd "$work" && "${apt[@]}" source --download-only "libsdl2/$SDL_SOURCE_RELEASE")
    # android-project-ant holds dangling links, which stop Emscripten copying the tree.
    tar -xf "$work"/libsdl2_*.orig.tar.?z -C "$source" --strip-components 1 \
        --exclude android-project-ant
    rm -rf "$work"
    echo "export EMCC_LOCAL_PORTS='sdl2=$source'" >>"$EMSCRIPTEN_HOME/env.sh"
}

install_emscripten() {
    say "Installing Emscripten $EMSCRIPTEN_VERSION in $EMSCRIPTEN_HOME (once, a few minutes)"
    if command -v micromamba >/dev/null; then
        install_emscripten_from_conda
    else
        install_emscripten_from_emsdk
    fi
    echo "export EM_CACHE='$EMSCRIPTEN_HOME/cache'" >>"$EMSCRIPTEN_HOME/env.sh"

    # Off Debian, Emscripten's port downloads SDL2 by itself.
    local mirror
    mirror=$(debian_mirror)
    if [[ -n $mirror ]]; then
        fetch_sdl_from_debian "$mirror"
    fi

    say "Building SDL2 and the system libraries for WebAssembly"
    # shellcheck source=/dev/null
    source "$EMSCRIPTEN_HOME/env.sh"
    echo 'int main(void) { return 0; }' >"$EMSCRIPTEN_HOME/probe.c"
    emcc -O2 -pthread -sUSE_SDL=2 -sMAX_WEBGL_VERSION=2 -Wno-version-check \
        "$EMSCRIPTEN_HOME/probe.c" -o "$EMSCRIPTEN_HOME/probe.js" 2>"$EMSCRIPTEN_HOME/probe.log" ||
        { cat "$EMSCRIPTEN_HOME/probe.log" >&2 && return 1; }
    rm "$EMSCRIPTEN_HOME"/probe.*
    touch "$EMSCRIPTEN_HOME/installed"
}

use_emscripten() {
    mkdir -p "$EMSCRIPTEN_HOME"
    (
        flock 9 # Checkouts share the folder.
        [[ -e $EMSCRIPTEN_HOME/installed ]] || install_emscripten
    ) 9>"$EMSCRIPTEN_HOME/lock"
    # shellcheck source=/dev/null
    source "$EMSCRIPTEN_HOME/env.sh"
}
