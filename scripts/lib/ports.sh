# shellcheck shell=bash disable=SC2154
# Builds for other systems, from an x86-64 Debian. It follows setup.sh, and keeps both systems under build/ports.

ports=$root/build/ports

# Unpacks the arm64 builds of these packages. Apt gets lists of its own, so the system gains no architecture.
unpack_for_arm64() {
  local folder=$1 apt=$ports/apt package
  shift
  rm -rf "$apt" "$folder"
  mkdir -p "$apt"/{lists/partial,cache}
  local options=(-qq -o APT::Architecture=arm64 -o APT::Architectures::=arm64 -o Dir::State::Lists="$apt/lists"
    -o Dir::State::Status=/dev/null -o Dir::Cache="$apt/cache" -o APT::Sandbox::User="$(id -un)")
  apt-get "${options[@]}" update
  (cd "$apt" && apt-get "${options[@]}" download "$@")
  for package in "$apt"/*.deb; do dpkg-deb --extract "$package" "$apt/unpacked"; done
  mv "$apt/unpacked" "$folder"
  rm -rf "$apt"
}

# The library's tests, cross-compiled and run under qemu-user.
test_arm64() {
  local libraries=$ports/arm64-libraries
  need_packages "${build_packages[@]}" g++-aarch64-linux-gnu qemu-user
  [[ -d $libraries ]] || unpack_for_arm64 "$libraries" libc6 libgcc-s1 libstdc++6 '^libutf8proc[0-9]+$' libutf8proc-dev \
    '^libfmt[0-9]+$' libfmt-dev libhwy-dev nlohmann-json3-dev googletest libgtest-dev libgmock-dev librapidcheck-dev
  cmake -S "$root" -B "$ports/arm64" -G Ninja --log-level=WARNING \
    -DCMAKE_SYSTEM_NAME=Linux -DCMAKE_SYSTEM_PROCESSOR=aarch64 -DCMAKE_CXX_COMPILER=aarch64-linux-gnu-g++ \
    -DCMAKE_PREFIX_PATH="$libraries/usr" -DCMAKE_CROSSCOMPILING_EMULATOR="qemu-aarch64;-L;$libraries" \
    -DLEXIGRID_PROGRAM=OFF -DLEXIGRID_INSTALL=OFF -DLEXIGRID_TESTS=ON -DLEXIGRID_WARNINGS_AS_ERRORS=ON
  ninja -C "$ports/arm64"
  ctest --test-dir "$ports/arm64" --output-on-failure --no-tests=error --parallel "$(getconf _NPROCESSORS_ONLN)"
}

# The README's first command, in a new Debian 13 with nothing else installed.
test_debian_13() {
  local system=$ports/debian-13 as_root=() mirror
  need_packages debootstrap debian-archive-keyring git
  ((EUID == 0)) || as_root=(sudo)
  # shellcheck disable=SC2016 # apt fills this in
  mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p)
  "${as_root[@]}" rm -rf --one-file-system "$system"
  "${as_root[@]}" debootstrap --variant=minbase trixie "$system" ${mirror:+"$mirror"}
  git -C "$root" ls-files -z | tar --create --directory "$root" --null --files-from - |
    "${as_root[@]}" tar --extract --directory "$system/root"
  "${as_root[@]}" chroot "$system" /root/scripts/run boggle pers/latg/sine/ters | tail -n 1 | grep '^Score = [1-9]'
}
