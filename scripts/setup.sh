# Shared by the scripts beside it and by .ci/run: makes this machine ready to build Scree.
# shellcheck shell=bash

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# clang compiles the window's C and C++ libraries five times as fast as gcc.
export CC=clang CXX=clang++

build_packages=(ca-certificates clang g++ pkg-config libgl1-mesa-dev libgl1-mesa-dri xorg-dev libasound2-dev)
test_packages=(xvfb xauth xdotool)

say() { echo "scree: $*" >&2; }

# install_packages installs those of its arguments that are missing. Without apt they are left to
# the user: docs/installing.md names them.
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

# go_is_recent succeeds for any Go from 1.21 on, since those fetch the version that go.mod asks for.
go_is_recent() {
	[[ $(cd / && "$1" version 2>/dev/null) =~ go1\.([0-9]+) ]] && ((BASH_REMATCH[1] >= 21))
}

# fetch_go has an older Go do what later ones do by themselves: fetch the given release as a module,
# checked against Go's checksum database, and make it runnable in the given folder.
fetch_go() {
	local release=$1 folder=$2 module file
	if ! command -v go >/dev/null; then
		say "Go is needed. Install it as go.dev/doc/install says, then run this again."
		exit 1
	fi
	say "this system's Go is too old, so it fetches Go $release into $folder"
	module=golang.org/toolchain@v0.0.1-go$release.$(go env GOHOSTOS)-$(go env GOHOSTARCH)
	rm -rf "$folder" "$folder.download"
	(cd / && GO111MODULE=on GOMODCACHE=$folder.download go mod download -modcacherw "$module")
	chmod -R +x "$folder.download/$module"/{bin,pkg/tool}
	find "$folder.download/$module" -name _go.mod | while read -r file; do cp "$file" "${file%_go.mod}go.mod"; done
	mv "$folder.download/$module" "$folder"
	rm -rf "$folder.download"
}

# find_go puts a Go that will do first on the PATH.
find_go() {
	export GOTOOLCHAIN=auto
	local release fetched folder
	release=$(sed -n 's/^go //p' "$root/go.mod")
	fetched=$root/build/.go-$release # the Go tool looks for no packages in a folder with a dot
	go_is_recent go && return
	for folder in /usr/local/go "$fetched"; do # Go's own installer leaves the PATH to the user
		if go_is_recent "$folder/bin/go"; then
			PATH=$folder/bin:$PATH
			return
		fi
	done
	command -v go >/dev/null || install_packages golang-go
	go_is_recent go && return
	fetch_go "$release" "$fetched"
	PATH=$fetched/bin:$PATH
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
