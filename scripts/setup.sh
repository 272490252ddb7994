# Shared by the scripts beside it and by .ci/run: makes this machine ready to build Scree.
# shellcheck shell=bash

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# clang compiles the window's C and C++ libraries five times as fast as gcc.
export CC=clang CXX=clang++
# Go's own installer puts it here, and leaves the PATH to the user.
PATH=$PATH:/usr/local/go/bin

build_packages=(ca-certificates clang g++ pkg-config libgl1-mesa-dev libgl1-mesa-dri xorg-dev libasound2-dev)
test_packages=(xvfb xauth xdotool)

say() { echo "scree: $*" >&2; }

# install_packages installs those of its arguments that are missing. Without apt they are left to
# the user: README.md names them.
install_packages() {
	command -v apt-get >/dev/null || return 0
	local package missing=() as_root=()
	for package; do
		[[ $(dpkg-query --show --showformat '${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] || missing+=("$package")
	done
	((${#missing[@]})) || return 0
	if ((EUID != 0)); then
		if ! command -v sudo >/dev/null; then
			say "run this as root first: apt-get install ${missing[*]}"
			exit 1
		fi
		as_root=(sudo)
	fi
	say "installing ${missing[*]}"
	"${as_root[@]}" apt-get update -qq || say "some package lists are out of date; trying with those at hand"
	"${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq --yes --no-install-recommends "${missing[@]}"
}

# find_go settles for any Go from 1.21 on, since those fetch the version that go.mod asks for.
find_go() {
	command -v go >/dev/null || install_packages golang-go
	export GOTOOLCHAIN=auto
	if ! [[ $(cd / && go env GOVERSION 2>/dev/null) =~ go1\.([0-9]+) ]] || ((BASH_REMATCH[1] < 21)); then
		if [[ -x /usr/local/go/bin/go && $PATH != /usr/local/go/bin:* ]]; then
			PATH=/usr/local/go/bin:$PATH
			find_go
			return
		fi
		say "Go 1.21 or newer is needed, and this system has none. Install it as go.dev/doc/install says, then run this again."
		exit 1
	fi
}

# prepare installs what a build needs and its arguments, and builds the app as ./scree.
prepare() {
	install_packages "${build_packages[@]}" "$@"
	find_go
	if [[ ! -e $root/scree ]]; then
		say "the first build downloads and compiles the window's libraries, which takes about three minutes. Later ones take seconds."
	fi
	# Dear ImGui's bindings pass options that only gcc knows, and clang says so for every file.
	go build -C "$root" -o scree . 2>&1 | sed '/unknown warning option/d; /^[0-9]* warnings\{0,1\} generated/d; /^# github.com\/AllenDang/d' >&2
}
