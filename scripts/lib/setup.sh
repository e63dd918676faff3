# shellcheck shell=bash disable=SC2034
# What the scripts share: installing packages, and building a preset. All that it prints goes to standard error.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)

build_packages=(
  g++ cmake ninja-build pkg-config scowl libutf8proc-dev libhwy-dev nlohmann-json3-dev libfmt-dev
  libxxhash-dev libcairo2-dev libpango1.0-dev fonts-dejavu-core
  zlib1g-dev libminizip-dev libexpat1-dev libcmark-gfm-dev libcmark-gfm-extensions-dev libyaml-dev
  libjpeg-dev libspng-dev libwebp-dev libexif-dev
)
test_packages=(
  libgtest-dev libgmock-dev librapidcheck-dev libbenchmark-dev git dpkg-dev file poppler-utils fonts-noto-core
  fonts-noto-cjk wngerman wfrench witalian wdutch wportuguese wpolish wswedish aspell aspell-es aspell-ru
  hunspell hunspell-fr-classical hunspell-es hunspell-it hunspell-nl hunspell-sv hunspell-de-de
  python3-numpy python3-pil python3-pytest fonts-cabin fonts-crosextra-caladea fonts-go fonts-quicksand
  python3-docx python3-odf python3-openpyxl libopenmpi-dev openmpi-bin procps libjpeg-turbo-progs
)
if [[ $(uname -m) == x86_64 ]]; then test_packages+=(libhyperscan-dev); else test_packages+=(libvectorscan-dev); fi

# need_packages NAME...: installs those that are missing. Without apt, it only lists them.
need_packages() {
  if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
    echo "This needs your system's equivalents of these Debian packages: $*" >&2
    return
  fi
  local installed package missing=() as_root=()
  installed=$(dpkg-query --show --showformat='${db:Status-Status} ${Package}\n' "$@" 2>/dev/null || true)
  for package; do
    grep -qxF "installed $package" <<<"$installed" || missing+=("$package")
  done
  ((${#missing[@]})) || return 0

  echo "Installing ${missing[*]}" >&2
  ((EUID == 0)) || as_root=(sudo)
  "${as_root[@]}" apt-get update -qq >&2 </dev/null || echo "Some package lists could not be updated; trying anyway." >&2
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends "${missing[@]}" >&2 </dev/null
}

# need_word_lists CODE: installs the language's list if build/release/lexigrid says that it is missing; for '', them all.
need_word_lists() {
  local packages
  read -rd '' -a packages < <("$root/build/release/lexigrid" languages --lang="$1" --format csv 2>/dev/null |
    awk -F, '$3 == "not-installed" { print $4 }') || true
  if ((${#packages[@]})); then need_packages "${packages[@]}"; fi
}

# build PRESET [TARGET...]: configures the first time, then builds. It is silent when there is nothing to do.
build() {
  local preset=$1 folder=$root/build/$1
  shift
  mkdir -p "$folder"
  (
    cd "$root" || exit
    # Both sides of `scripts/run roll | scripts/run score` start at once.
    if command -v flock >/dev/null; then flock 9; fi
    [[ -f $folder/build.ninja ]] || cmake --preset "$preset" --log-level=WARNING || exit
    [[ $(ninja -C "$folder" -n "$@") == *"no work to do"* ]] || ninja -C "$folder" "$@"
  ) >&2 </dev/null 9>"$folder/.lock"
}

# Builds that are configured from here on take objects from one another: `release`, `portable` and the wheel from `test`.
share_objects() {
  need_packages ccache
  export CXX=${CXX:-c++} # pip would say g++, which ccache takes for another compiler
  export CMAKE_CXX_COMPILER_LAUNCHER=ccache CCACHE_DIR=$root/build/ccache CCACHE_BASEDIR=$root CCACHE_IGNOREOPTIONS=-Werror
}

# first_version PROGRAM VERSION...: the first that is installed or that apt has.
first_version() {
  local version
  for version in "${@:2}"; do
    if command -v "$1-$version" >/dev/null || [[ -n $(apt-cache show "$1-$version" 2>/dev/null) ]]; then break; fi
  done
  echo "$version"
}

# Sets `llvm` to the version of Clang to use: 19, which the formatting is checked with, or else the nearest that apt has.
# Sets `tidy` to clang-tidy's: 22 skips the system's headers, and so is four times as quick.
choose_llvm() {
  llvm=$(first_version clang 19 18 20 17 16 15 14)
  tidy=$(first_version clang-tidy 22 "$llvm")
  export LEXIGRID_CLANG=clang++-$llvm LEXIGRID_CLANG_C=clang-$llvm
}
