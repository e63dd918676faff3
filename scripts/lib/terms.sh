# shellcheck shell=bash disable=SC2154
# Checks that a release's files have the whole terms of all that is in them. What that is comes from the builds' own
# records, and not from the list in tools/cmake/Notices.cmake, so a library that is missing there is caught.

# expect_texts PLACE FILE...: the file or folder PLACE has each FILE's text, word for word.
expect_texts() {
  local LC_ALL=C shipped file text
  shipped=$(find "$1" -maxdepth 1 -type f -exec cat {} +)
  for file in "${@:2}"; do
    text=$(<"$file") || return
    if [[ $shipped != *"$text"* ]]; then
      echo "$1 lacks the text of $file" >&2
      return 1
    fi
  done
}

# expect_terms PLACE PACKAGE...: it has each Debian package's copyright file, and every licence that one points at.
expect_terms() {
  local package copyright licences
  for package in "${@:2}"; do
    copyright=/usr/share/doc/$package/copyright
    mapfile -t licences < <(grep -oE '/usr/share/common-licenses/[-.[:alnum:]]*[[:alnum:]]' "$copyright" | sort -u)
    expect_texts "$1" "$copyright" "${licences[@]}" || return
  done
}

# inputs_of BUILD_FOLDER: each file that the compiler read, and each static library that the linker was given.
# The PDF and picture modules' headers are left out, as they only call the user's own shared libraries.
inputs_of() (
  cd "$1" || exit
  {
    ninja -t deps | awk '/^[^ ]/ { is_shim = /lexigrid_(pdf|pictures)\.dir/ } /^ / && !is_shim { print $1 }'
    ninja -t commands | tr ' ' '\n' | sed -n '\|^/.*\.a$|p'
  } | sort -u | xargs realpath
)

# expect_terms_of_sources PLACE FOLDER...: each FOLDER, within build/, is in one that is named for Debian's source package.
expect_terms_of_sources() {
  local installed folder package
  installed=$(dpkg-query --show --showformat='${source:Package} ${Package}\n')
  for folder in "${@:2}"; do
    package=$(awk -v path="/${folder#"$root"/build/}/" 'index(path, "/" $1 "/") && /-dev$/ { print $2; exit }' <<<"$installed")
    if [[ -z $package ]]; then
      echo "$folder is compiled into $1, but is named for the source of no installed -dev package" >&2
      return 1
    fi
    expect_terms "$1" "$package" || return
  done
}

# expect_terms_of_build PLACE BUILD_FOLDER: those of the words, and of all that the build took from a package or its source.
# The kernel's, Clang's and Python's headers ask for no notice, and nanobind is left to expect_terms_of_wheel.
expect_terms_of_build() {
  local inputs packages sources
  inputs=$(inputs_of "$2" | grep -vE '/include/python3|/site-packages/nanobind/') || return
  packages=$(grep -vF "$root/" <<<"$inputs" | xargs dpkg-query --search | cut -d: -f1 | sort -u) || return
  mapfile -t packages < <(grep -vE '^(linux-libc|libclang)-' <<<"$packages")
  mapfile -t sources < <(grep -F "$root/build/" <<<"$inputs" | grep -vF "$2/" | xargs -r dirname | sort -u)
  expect_terms "$1" scowl "${packages[@]}" && expect_terms_of_sources "$1" "${sources[@]}"
}

# The module has nanobind, and the hash map that comes with it.
expect_terms_of_wheel() {
  local installed=("$root"/build/python/tools/lib/python*/site-packages)
  expect_terms_of_build "$1" "$root/build/wheel" &&
    expect_texts "$1" "${installed[0]}"/nanobind-*.dist-info/licenses/LICENSE \
      <(sed '/\*\//q' "${installed[0]}/nanobind/ext/robin_map/include/tsl/robin_map.h")
}

expect_terms_of_wasm() { expect_terms_of_build "$1" "$root/build/web/wasm"; }

# expect_terms_of_site FOLDER: those of the engine, of each npm package that the page imports, and of each word list.
expect_terms_of_site() {
  local names name list package
  expect_terms_of_wasm "$1/NOTICES.txt" || return
  mapfile -t names < <(grep -rhoP '(from|import) "\K(?!@built)(@[\w-]+/)?\w[\w-]*' "$root/frontends/web/site" | sort -u)
  for name in "${names[@]}"; do
    expect_texts "$1/NOTICES.txt" "$root/frontends/web/node_modules/$name"/LICEN[CS]E* || return
  done
  for list in "$1"/languages/*.words; do
    for package in $("$root/build/release/lexigrid" languages --lang "$(basename "$list" .words)" --format csv | awk -F, 'END { print $4 }'); do
      [[ $package == aspell ]] || expect_terms "${list%.words}.NOTICE.txt" "$package" || return
    done
  done
}
