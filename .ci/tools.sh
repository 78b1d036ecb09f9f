# shellcheck shell=bash
# Installs what the stages of .ci/run need.

# Outside the checkout, where cargo would take Rust's sources for a part of this workspace.
readonly TOOLS=${XDG_CACHE_HOME:-$HOME/.cache}/nissy-ci
mkdir -p "$TOOLS"

# alone COMMAND...: runs an installer that another stage may be running too.
alone() {
    (flock 9 && "$@") 9>"$TOOLS/lock"
}

# from_conda PREFIX PACKAGE FILE: installs a package of conda-forge, unless PREFIX/FILE is there.
from_conda() {
    [[ -e $1/$3 ]] || micromamba create -q -y -p "$1" -c conda-forge "$2"
}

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

need_actionlint() {
    local -r prefix=$TOOLS/actionlint
    export PATH=$PATH:$prefix/bin
    command -v actionlint >/dev/null || alone from_conda "$prefix" actionlint bin/actionlint
}

# need_cargo_tool CRATE [VERSION]: a subcommand of cargo. Each runs for seconds and would take many
# minutes to optimise, so this overrides what its manifest asks for.
need_cargo_tool() {
    local -r crate=$1 version=${2:-}
    export PATH=$TOOLS/bin:$PATH
    [[ $(cargo "${crate#cargo-}" --version 2>/dev/null) == "$crate $version"* ]] ||
        cargo install --locked --debug --root "$TOOLS" "$crate${version:+@$version}" \
            --config 'profile.dev.package."*".opt-level=0' --config profile.dev.debug=false
}

# need_targets LIBRARY TARGET...: Rust's `core` or `std` for other targets. It exports CROSS_FLAGS
# for cargo: empty if rustup has the targets, or else the flag that builds LIBRARY from source.
need_targets() {
    local -r library=$1
    shift
    export CROSS_FLAGS=
    if alone timeout 120 rustup target add "$@" 2>/dev/null; then
        return
    fi
    echo "rustup cannot add $*, so $library is built from source"
    export CROSS_FLAGS=-Zbuild-std=$library RUSTC_BOOTSTRAP=1
    local -r sources=lib/rustlib/src/rust/library
    if [[ ! -d $(rustc --print sysroot)/$sources ]]; then
        local -r version=$(rustc --version | cut -d' ' -f2)
        local -r prefix=$TOOLS/rust-src-$version
        alone from_conda "$prefix" "rust-src=$version" "$sources"
        export __CARGO_TESTS_ONLY_SRC_ROOT=$prefix/$sources
    fi
}
