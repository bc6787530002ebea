#!/usr/bin/env bash
# Builds a Godot web export template that can load an extension, from Debian's source packages.
#
#   web-template.sh DIR GODOT_VERSION EMSCRIPTEN_VERSION   ->   DIR/web_dlink_nothreads_release.zip
#
# Needs emcc and scons on PATH. The .recipe file beside the template says how it was built:
# a run with the same recipe returns at once, and an interrupted one resumes.
set -euo pipefail
# shellcheck source=private-apt.sh
source "$(dirname "$0")/private-apt.sh"

LIBS_SUITE=trixie # stable, so the libraries' versions stay put
SCONS_FLAGS=(
	platform=web target=template_release dlink_enabled=yes threads=no
	optimize=size lto=none debug_symbols=no warnings=no progress=no
	scu_build=yes scu_limit=24
	disable_physics_2d=yes disable_physics_3d=yes
	disable_navigation_2d=yes disable_navigation_3d=yes disable_xr=yes
	builtin_certs=no
	linkflags=-fwasm-exceptions # the runtime can then unwind Rust panics
	modules_enabled_by_default=no
	module_gdscript_enabled=yes module_freetype_enabled=yes
	module_text_server_fb_enabled=yes module_webp_enabled=yes
	module_svg_enabled=yes # draws the default theme's icons
	module_websocket_enabled=yes
)

usage="usage: web-template.sh DIR GODOT_VERSION EMSCRIPTEN_VERSION"
mkdir -p "${1:?$usage}"
dir=$(realpath "$1")
godot_version=${2:?$usage}
recipe="$godot_version ${3:?$usage} ${SCONS_FLAGS[*]}"
out=$dir/web_dlink_nothreads_release.zip
work=$dir/build-$godot_version
src=$work/godot

say() { echo "$*" >&2; }

# unpack PACKAGE SUITE DIR: the package's upstream tarball, checked by apt, into DIR.
# --tar-only, because a mirror can lack the newest .dsc and .debian.tar that its index names.
unpack() {
	local dl=$work/tarballs/$1 tarball
	rm -rf "$dl" "$3"
	mkdir -p "$dl" "$3"
	(cd "$dl" && private_apt source --download-only --tar-only "$1/$2" >/dev/null)
	tarball=$(find "$dl" -name '*.orig.tar.*' ! -name '*.asc')
	say "unpacking ${tarball##*/}"
	tar -xf "$tarball" -C "$3" --strip-components=1 --no-same-owner
}

prepare_source() {
	open_private_apt "$work/apt" deb-src "$GODOT_SUITE" $LIBS_SUITE
	unpack godot "$GODOT_SUITE" "$src"
	local found tp=$src/thirdparty tmp=$work/unpacked
	found=$(sed -n 's/^\(major\|minor\|patch\) = //p' "$src/version.py" | paste -sd.)
	if [[ $found != "$godot_version" ]]; then
		say "$GODOT_SUITE has Godot $found, but the editor is $godot_version"
		exit 1
	fi

	# Debian strips these libraries from Godot's tarball; put them where SCons looks.
	unpack zlib $LIBS_SUITE "$tp/zlib"
	unpack freetype $LIBS_SUITE "$tp/freetype"
	unpack libwebp $LIBS_SUITE "$tp/libwebp"
	unpack mbedtls $LIBS_SUITE "$tp/mbedtls"
	unpack libpng1.6 $LIBS_SUITE "$tp/libpng"
	cp "$tp/libpng/scripts/pnglibconf.h.prebuilt" "$tp/libpng/pnglibconf.h"
	unpack libzstd $LIBS_SUITE "$tmp" && mv "$tmp/lib" "$tp/zstd"
	unpack brotli $LIBS_SUITE "$tmp" && mv "$tmp/c" "$tp/brotli"
	rm -rf "$tmp"

	# Godot lists files that only newer brotli and libwebp have, and a certificate
	# bundle that the web (where the browser does TLS) never uses. Empty ones do.
	mkdir -p "$tp/certs"
	touch "$tp/certs/ca-bundle.crt" "$tp"/brotli/dec/{prefix,static_init}.c
	grep -o 'src/dsp/[a-z0-9_]*_avx2\.c' "$src/modules/webp/SCsub" | while read -r file; do
		touch "$tp/libwebp/$file"
	done

	# Godot's two additions to mbedtls went with the folder: hashes, AES and a DRBG only.
	cat >"$tp/mbedtls/include/godot_core_mbedtls_config.h" <<-'END'
		#pragma once
		#include <limits.h>
		#define MBEDTLS_AES_C
		#define MBEDTLS_BASE64_C
		#define MBEDTLS_CIPHER_MODE_CBC
		#define MBEDTLS_CIPHER_MODE_CFB
		#define MBEDTLS_CTR_DRBG_C
		#define MBEDTLS_ENTROPY_C
		#define MBEDTLS_MD_C
		#define MBEDTLS_MD5_C
		#define MBEDTLS_SHA1_C
		#define MBEDTLS_SHA256_C
		#define MBEDTLS_NO_DEFAULT_ENTROPY_SOURCES
		#define MBEDTLS_NO_PLATFORM_ENTROPY
	END
	echo '#include "platform_util.c"' >"$tp/mbedtls/library/godot_core_mbedtls_platform.c"
	touch "$src/.ready"
}

if [[ -s $out && $(cat "$out.recipe" 2>/dev/null) == "$recipe" ]]; then
	exit 0
fi
say "Building the web template; this takes about 15 minutes on two cores, once"
[[ -e $src/.ready ]] || prepare_source
(cd "$src" && scons -j"$(nproc)" "${SCONS_FLAGS[@]}")
cp --remove-destination "$src/bin/godot.web.template_release.wasm32.nothreads.dlink.zip" "$out"
rm -rf "$work" "$out.recipe"
echo "$recipe" >"$out.recipe"
