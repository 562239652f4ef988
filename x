#!/usr/bin/env bash
# Howdah's task runner. Each command first installs the tools that it needs; see docs/development.md.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")"
source scripts/tools.sh
source scripts/lint.sh

DEV_SITE=target/dev-site

usage() {
  cat <<'USAGE'
Usage: ./x COMMAND

  serve [--lan] [--dev] [--port N]  Serve the page. --lan lets the local network in; --dev skips optimisation.
  dist                              Write the optimised static site to dist/, and the same in one file, dist/howdah.html.
  test                              Run every check: linters, Rust tests, browser tests.
  bench [NAME]...                   Measure the optimised build and print a table.
  fuzz [TARGET] [SECONDS]           Fuzz one target or all, natively and in the browser, for 600 s each.

  check install|export|serve        Slow checks outside `test`: `cargo install`, an export on real Hadoop, `serve --lan`.
  build [--dev]                     As dist or, with --dev, an unoptimised build in target/dev-site/.
  browser [PLAYWRIGHT_ARGUMENT]...  Make the unoptimised build and run browser tests on it.
  lint [LANGUAGE]...                Check rust, web, shell, python, java or workflows (default: all).
  fmt                               Format every language.
USAGE
}

refuse() {
  printf 'x: %s\n\n' "$1" >&2
  usage >&2
  exit 2
}

no_arguments() {
  [ $# -eq 0 ] || refuse "unexpected argument '$1'"
}

lan_addresses() {
  node -p 'Object.values(os.networkInterfaces()).flat()
    .filter((a) => a.family === "IPv4" && !a.internal).map((a) => a.address).join(" ")'
}

serve() {
  local port=8080 lan=false options=(--release true) addresses address
  while [ $# -gt 0 ]; do
    case $1 in
      --lan) lan=true ;;
      --dev) options=(--release false --dist "$DEV_SITE") ;;
      --port)
        [[ ${2:-} =~ ^[0-9]+$ ]] || refuse "--port needs a number"
        port=$2
        shift
        ;;
      *) refuse "unknown option '$1'" ;;
    esac
    shift
  done
  need_site_tools
  mkdir -p "$DEV_SITE"
  if $lan; then
    addresses=$(lan_addresses)
    [ -n "$addresses" ] || fail "this machine has no network address for students to reach"
    # Build first, so that the address is not lost above the compiler's output.
    trunk build "${options[@]}"
    for address in $addresses; do say "Students open http://$address:$port/"; done
    # A file saved by the teacher must not reload the page under the whole class.
    options+=(--address 0.0.0.0 --no-autoreload true)
  fi
  exec trunk serve --port "$port" "${options[@]}"
}

# With --dev: unoptimised, and with the functions' names.
build() {
  local folder=dist options=(--release true)
  if [ "${1:-}" = --dev ]; then
    folder=$DEV_SITE options=(--release false)
    shift
  fi
  no_arguments "$@"
  need_site_tools
  say "Building the site in $folder/"
  mkdir -p $folder
  trunk build "${options[@]}" --dist $folder
  bash scripts/site/run.sh publish $folder
}

browser() {
  build --dev
  need_browser
  need_firefox
  HOWDAH_SITE=$DEV_SITE playwright test --project=browser "$@"
}

test_everything() {
  local log=target/site.log
  no_arguments "$@"
  need_rust
  need_trunk
  need_node
  need_python
  # Downloads, linkers and many tests leave a core idle, so the site is built beside them.
  mkdir -p target
  build >$log 2>&1 &
  trap 'jobs -p | xargs -r pkill -P || true' EXIT
  need_browser
  need_firefox
  lint
  say "Rust tests"
  # The page and its worker have no tests here, but leaving them out would change the features of the macros that
  # clippy has built.
  cargo test --workspace --locked --no-fail-fast
  say "The site"
  wait $! || fail "the site did not build: $(cat $log)"
  say "Browser tests"
  # `cargo test` has just built the binary that the browser's results are compared with.
  HOWDAH_SITE=dist HOWDAH_BIN=${CARGO_TARGET_DIR:-target}/debug/howdah playwright test --project=browser --forbid-only
  say "All checks passed in $SECONDS s"
}

check() {
  [[ $# -eq 1 && -f tests/checks/$1.sh ]] || refuse "check needs 'install', 'export' or 'serve'"
  need_rust
  bash "tests/checks/$1.sh"
}

bench() {
  build
  need_browser
  need_python
  need_peers
  cargo build --release -p howdah-cli
  HOWDAH_BIN=${CARGO_TARGET_DIR:-target}/release/howdah \
    playwright test --project=bench --workers 1 --reporter ./tests/bench/table.ts "$@"
}

fuzz() {
  local targets=${1:-all} seconds=${2:-600} from=${FROM:-$((RANDOM * 1000000))} target status=0
  local programs=${CARGO_TARGET_DIR:-target}/fuzz
  [[ $# -le 2 && $seconds =~ ^[0-9]+$ ]] || refuse "fuzz takes a target and a number of seconds"
  [ "$targets" != all ] || targets="shell hadoop hiveql java lesson workspace link"
  need_rust
  cargo build --profile fuzz -p howdah-fuzz
  for target in $targets; do
    "$programs/fuzz" run "$target" --seconds "$seconds" --from "$from" || status=$?
    [ $status -le 1 ] || exit $status
  done
  build
  need_browser
  FUZZ="$from $seconds $targets" HOWDAH_BIN=$programs/howdah playwright test --project=fuzz
  return $status
}

command=${1:-help}
[ $# -eq 0 ] || shift
case $command in
  serve | build | browser | bench | fuzz | check | lint) "$command" "$@" ;;
  dist) no_arguments "$@" && build ;;
  test) test_everything "$@" ;;
  fmt) no_arguments "$@" && format_everything ;;
  help | -h | --help) usage ;;
  *) refuse "unknown command '$command'" ;;
esac
