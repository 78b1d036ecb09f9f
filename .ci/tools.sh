# shellcheck shell=bash
# Installs what the stages of .ci/run need.

# need_packages PACKAGE...: Debian's packages.
need_packages() {
    local package missing=() sudo=()
    for package; do
        [[ $(dpkg-query -Wf '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] ||
            missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    ((EUID == 0)) || sudo=(sudo)
    "${sudo[@]}" apt-get update -qq
    "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

# need_targets LIBRARY TARGET...: Rust's `core` or `std` for other targets. It exports CROSS_FLAGS
# for cargo: empty if rustup has the targets, or else the flag that builds LIBRARY from source.
need_targets() {
    local -r library=$1
    shift
    export CROSS_FLAGS=
    if timeout 120 rustup target add "$@" 2>/dev/null; then
        return
    fi
    echo "rustup cannot add $*, so $library is built from source"
    export CROSS_FLAGS=-Zbuild-std=$library RUSTC_BOOTSTRAP=1
    local -r sources=lib/rustlib/src/rust/library
    if [[ ! -d $(rustc --print sysroot)/$sources ]]; then
        local -r version=$(rustc --version | cut -d' ' -f2)
        # Outside the checkout, where cargo would take the sources for a part of this workspace.
        local -r prefix=${XDG_CACHE_HOME:-$HOME/.cache}/nissy-ci/rust-src-$version
        [[ -d $prefix/$sources ]] ||
            micromamba create -q -y -p "$prefix" -c conda-forge "rust-src=$version"
        export __CARGO_TESTS_ONLY_SRC_ROOT=$prefix/$sources
    fi
}
