# shellcheck shell=bash
# apt with a state of its own, to read other Debian suites without changing the host.

# The suite that has Godot 4.
# shellcheck disable=SC2034
GODOT_SUITE=forky

# open_private_apt DIR TYPE SUITE...: TYPE is deb or deb-src.
open_private_apt() {
	apt_state=$1
	local type=$2 mirror codename suite
	shift 2
	codename=$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)
	# shellcheck disable=SC2016
	mirror=$(apt-get indextargets --no-release-info --format '$(RELEASE) $(REPO_URI)' |
		awk -v codename="$codename" '$1 == codename && !seen++ { print $2 }')
	if [[ -z $mirror ]]; then
		echo "apt has no source for $codename to take the mirror from" >&2
		return 1
	fi

	mkdir -p "$apt_state"/{lists/partial,cache/archives/partial,none}
	# Nothing counts as installed, so every dependency is downloaded.
	: >"$apt_state/status"
	for suite in "$@"; do
		echo "$type [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror $suite main"
	done >"$apt_state/sources.list"
	private_apt update
}

private_apt() {
	apt-get -qq -o Debug::NoLocking=1 -o APT::Sandbox::User="$(id -un)" \
		-o Dir::Etc::sourcelist="$apt_state/sources.list" -o Dir::Etc::sourceparts="$apt_state/none" \
		-o Dir::State::lists="$apt_state/lists" -o Dir::State::status="$apt_state/status" \
		-o Dir::Cache="$apt_state/cache" "$@"
}
