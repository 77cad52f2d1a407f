# How tests/run gets the programs that the tests need. It sets `tools`, a folder under target/.
#
# Whatever can run from that folder goes there, so no service is installed and no root is needed.
# The rest is installed for the whole system, but only after `may` has said so.

has() { command -v "$1" >/dev/null; }

# Says what is about to change outside this checkout. On a terminal it asks first, except under CI.
may() {
    local answer
    echo "tests/run needs to $1." >&2
    [[ -z ${CI:-} && -t 0 ]] || return 0
    read -r -p "Go ahead? Without it, some tests are skipped. [y/N] " answer && [[ $answer == [Yy]* ]]
}

# Prints the PACKAGE of each NEED=PACKAGE whose NEED is not met, here or by the system. A need is a
# program, or a path that may have a * in it.
lacking() {
    local pair need
    for pair; do
        need=${pair%=*}
        case $need in
        /*) compgen -G "$need" >/dev/null || compgen -G "$tools/debian$need" >/dev/null ;;
        *) has "$need" ;;
        esac || printf '%s ' "${pair#*=}"
    done
}

# Downloads Debian's packages, with whatever they need that the system lacks, and unpacks them in
# $tools/debian. None of their scripts runs.
unpack_debian() {
    local packages apt deb
    packages=$(lacking "$@")
    [[ -n $packages ]] && has apt-get || return 0
    echo "Unpacking ${packages}in $tools" >&2
    mkdir -p "$tools/apt/lists/partial" "$tools/apt/archives/partial" "$tools/bin"
    # This apt has its own lists and cache. The empty settings switch off the system's hooks.
    printf '#clear %s;\n' APT::Update::Pre-Invoke APT::Update::Post-Invoke APT::Update::Post-Invoke-Success \
        >"$tools/apt/apt.conf"
    apt=(apt-get -qq -c "$tools/apt/apt.conf" -o "Dir::State::Lists=$tools/apt/lists" -o "Dir::Cache=$tools/apt"
        -o Debug::NoLocking=true -o "APT::Sandbox::User=$(id -un)")
    if ! { "${apt[@]}" update && "${apt[@]}" install -y --download-only --reinstall --no-install-recommends $packages; }; then
        echo "could not download $packages" >&2
        return 0
    fi
    for deb in "$tools"/apt/archives/*.deb; do
        dpkg-deb --extract "$deb" "$tools/debian"
    done
    rm -rf "$tools/apt"
}

# Gives each of these unpacked programs a starter in $tools/bin, which tells it where its libraries are.
add_starters() {
    local name program root=$tools/debian libraries
    libraries=$(printf '%s:' "$root"/usr/lib/*-linux-* "$root"/lib/*-linux-* "$root/usr/lib")
    for name; do
        for program in "$root"/usr/lib/postgresql/*/bin/"$name" "$root"/usr/{bin,sbin}/"$name"; do
            [[ -x $program ]] || continue
            printf '#!/usr/bin/env bash\nLD_LIBRARY_PATH=%q exec %q "$@"\n' "${libraries%:}" "$program" >"$tools/bin/$name"
            chmod +x "$tools/bin/$name"
            break
        done
    done
}

# For packages that work only from their usual place. None of these starts a service.
install_debian() {
    local packages as_root=(env)
    packages=$(lacking "$@")
    [[ -n $packages ]] && has apt-get || return 0
    may "install ${packages}for the whole system, with apt-get" || return 0
    if ((EUID != 0)); then
        # Where nobody is there to type a password, sudo must not wait for one.
        if [[ -z ${CI:-} && -t 0 ]]; then as_root=(sudo env); else as_root=(sudo -n env); fi
    fi
    "${as_root[@]}" apt-get update -qq &&
        "${as_root[@]}" DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends $packages >/dev/null ||
        echo "could not install $packages" >&2
}

# Debian keeps PostgreSQL's programs off the path.
get_postgres() {
    PATH=$PATH:$(printf '%s\n' /usr/lib/postgresql/*/bin | sort -V | tail -n 1)
    unpack_debian initdb=postgresql
    add_starters initdb pg_ctl pg_dump psql
}

get_compose() {
    docker compose version &>/dev/null && return
    docker-compose version --short 2>/dev/null | grep -qv '^1\.' && return
    has micromamba || return 0
    mkdir -p "$tools/bin"
    micromamba create -q -y --root-prefix "$tools/mamba" -p "$tools/compose" -c conda-forge --override-channels docker-compose &&
        ln -sf ../compose/bin/docker-compose "$tools/bin/"
}

# Debian 12 has no package of it.
get_http_ece() {
    PYTHONPATH=$tools/python python3 -c 'import http_ece' 2>/dev/null && return
    python3 -m pip --version &>/dev/null || install_debian /usr/lib/python3/dist-packages/pip=python3-pip
    python3 -m pip install --quiet --disable-pip-version-check --upgrade --target "$tools/python" http-ece==1.2.1
}

# A Rust test whose program is missing says so itself, and under CI it fails.
get_test_programs() {
    get_postgres
    unpack_debian nginx=nginx-light caddy=caddy pgbouncer=pgbouncer strace=strace '/usr/lib/*/faketime=libfaketime' \
        /usr/lib/python3/dist-packages/websockets=python3-websockets
    add_starters nginx caddy pgbouncer strace
    install_debian gtp-rhino=grhino openssl=openssl
    get_compose || echo "could not fetch Docker Compose" >&2
    get_http_ece || echo "could not fetch Python's http_ece" >&2
}

get_node_modules() {
    has npm || return 1
    [[ node_modules/.package-lock.json -nt package-lock.json ]] || npm ci --no-audit --no-fund
}

get_lints() {
    cargo fmt --version &>/dev/null && cargo clippy --version &>/dev/null && return
    may "add rustfmt and clippy to your Rust toolchain, with rustup" && rustup component add rustfmt clippy
}

# The same choice as in tests/browser/support/browsers.js.
has_chromium() { [[ -n ${REVERSI_CHROMIUM:-} ]] || has chromium || has chromium-browser || has google-chrome; }

get_browsers() {
    local needs=(/usr/share/fonts/truetype/dejavu=fonts-dejavu-core "$@")
    has_chromium || needs+=(chromium=chromium)
    has firefox || needs+=(firefox-esr=firefox-esr)
    install_debian "${needs[@]}"
}

get_slow_programs() {
    # Only root can make the base images from which Buildah builds ours.
    ((EUID != 0)) || install_debian buildah=buildah debootstrap=debootstrap
    has cargo-semver-checks ||
        CARGO_PROFILE_DEV_DEBUG=false cargo install --quiet --locked --debug --root "$tools" cargo-semver-checks ||
        echo "could not build cargo-semver-checks" >&2
}
