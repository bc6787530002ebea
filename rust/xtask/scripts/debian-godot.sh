#!/usr/bin/env bash
# Unpacks Godot and its Linux export template from Debian's testing suite, installing and
# upgrading nothing on the host.
#
#   debian-godot.sh DIR   ->   DIR/bin/godot, DIR/bin/godot-template-debug
set -euo pipefail
# shellcheck source=private-apt.sh
source "$(dirname "$0")/private-apt.sh"

dir=$(realpath "${1:?usage: debian-godot.sh DIR}")
root=$dir/root
lib=$root/usr/lib/$(uname -m)-linux-gnu
programs=(godot godot-template-debug)

mkdir -p "$root" "$dir/bin"
open_private_apt "$dir/apt" deb "$GODOT_SUITE"
private_apt install --yes --download-only --no-install-recommends "${programs[@]}"
for package in "$dir"/apt/cache/archives/*.deb; do
	dpkg-deb --extract "$package" "$root"
done
# OpenGL stays the host's own: the editor crashes with testing's Mesa.
rm -rf "$dir/apt" "$lib"/lib{GL,EGL,gallium,LLVM}*

# The programs carry their own loader and an inherited RPATH. LD_LIBRARY_PATH would leak the
# newer libc into every child process, and a library's own RUNPATH would cut the inheritance.
for library in "$lib"/lib*.so*; do
	if [[ ! -L $library && -n $(patchelf --print-rpath "$library" 2>/dev/null) ]]; then
		patchelf --remove-rpath "$library"
	fi
done
for program in "${programs[@]}"; do
	patchelf --set-interpreter "$(echo "$lib"/ld-linux*.so.*)" \
		--force-rpath --set-rpath "$lib:$lib/pulseaudio" \
		--output "$dir/bin/$program" "$root/usr/bin/$program"
	chmod +x "$dir/bin/$program"
done
