# shellcheck shell=bash disable=SC2154
# What scripts/web needs beyond Debian's binary packages. It follows setup.sh, and all that it fetches stays in the clone.

out=$root/build/web
export npm_config_update_notifier=false npm_config_fund=false npm_config_audit=false

node_is_recent() {
  node -e 'const [major, minor] = process.versions.node.split(".").map(Number);
           process.exit(Number(!(major >= 24 || (major === 22 && minor >= 13) || (major === 20 && minor >= 19))))' 2>/dev/null
}

# Any recent Node will do. Debian 12's is too old for Vite and ESLint, so its npm fetches a private copy of a newer one.
need_node() {
  command -v npm >/dev/null || need_packages npm
  node_is_recent && return
  if [[ ! -x $out/node/node_modules/.bin/npm ]]; then
    echo "Node $(node --version) is too old for the build tools; fetching a newer one into build/web/node"
    mkdir -p "$out/node"
    npm install --prefix "$out/node" --no-save --ignore-scripts --loglevel error npm@10 \
      "node-$(node --print 'process.platform + "-" + process.arch')@20.19.5"
  fi
  PATH=$out/node/node_modules/.bin:$PATH
}

need_node_modules() {
  cmp --silent package-lock.json node_modules/.installed-lock && return
  npm ci --ignore-scripts
  cp package-lock.json node_modules/.installed-lock
}

# Fetches Debian's source of the C libraries, with its patches. Apt gets a copy of the user's own sources with deb turned
# into deb-src, and lists of its own, so this needs no root and changes nothing outside build/.
need_library_sources() {
  local names=(utf8proc zlib expat libyaml cmark-gfm) name missing=()
  for name in "${names[@]}"; do [[ -d $out/sources/$name ]] || missing+=("$name"); done
  ((${#missing[@]})) || return 0
  if ! command -v apt-get >/dev/null; then
    echo "Without apt, unpack the source of each of ${missing[*]} into $out/sources/NAME, and run this again." >&2
    return 1
  fi
  need_packages dpkg-dev
  local apt=$out/apt file version
  rm -rf "$apt"
  mkdir -p "$apt"/{sources,lists/partial,cache} "$out/sources"
  for file in /etc/apt/sources.list /etc/apt/sources.list.d/*.{list,sources}; do
    [[ -r $file ]] || continue
    sed -E '/^\s*deb-src\s/d; s/^\s*deb\s/deb-src /; s/^Types:.*/Types: deb-src/' "$file" >"$apt/sources/${file##*/}"
  done
  local options=(-qq -o Dir::Etc::SourceList=/dev/null -o Dir::Etc::SourceParts="$apt/sources"
    -o Dir::State::Lists="$apt/lists" -o Dir::Cache="$apt/cache" -o APT::Sandbox::User="$(id -un)")
  echo "Fetching the source of ${missing[*]}"
  apt-get "${options[@]}" update || echo "Some source lists could not be fetched; trying anyway."
  for name in "${missing[@]}"; do
    # The newest that can be had, as a mirror may list a security update and lack its source.
    for version in $(apt-cache "${options[@]}" showsrc --only-source "$name" | sed -n 's/^Version: //p' | sort -Vr); do
      if (cd "$apt" && apt-get "${options[@]}" source --download-only --only-source "$name=$version"); then break; fi
      rm -f "$apt/$name"_*
    done
    dpkg-source -q --no-check --no-copy --extract "$apt/$name"_*.dsc "$apt/$name" # apt has checked it
    mv "$apt/$name" "$out/sources/"
  done
  rm -rf "$apt"
}
