#!/usr/bin/env bash
# Uses an installed Adjutant in an empty folder. scripts/package runs it, with the prefix as its argument.
set -euo pipefail
trap 'echo "The installed program failed at: $BASH_COMMAND" >&2' ERR
share=$1/share

[[ $(command -v adjutant) == "$1/bin/adjutant" ]]
[[ $(adjutant --version) =~ ^adjutant\ [0-9.]+\ \(campaign\ format\ [0-9]+\)$ ]]

"$share/doc/adjutant/examples/ledger.sh" >/dev/null </dev/null
adjutant battle list --json | jq -e '.battles[0].name == "Lützen"' >/dev/null
adjutant check >/dev/null

adjutant new saale.campaign --scenario saale-1813 >/dev/null
[[ $(adjutant -f saale.campaign map) == *Naumburg* ]]
adjutant -f saale.campaign serve --port 0 --no-browser >announced </dev/null &
# A server makes a last backup as it stops, so the folder must outlast it.
trap 'jobs -p | xargs kill; wait' EXIT
for _ in {1..100}; do
    address=$(grep -om1 'http://[^ ]*' announced) && break
    sleep 0.1
done
[[ $(curl -fsSL --noproxy '*' "$address") == *Naumburg* ]]

grep -q '^======== libcsv ' "$share/doc/adjutant/Notices.txt"

desktop-file-validate "$share/applications/adjutant.desktop"
# What the menu runs opens the browser, or says in a box why it cannot.
mkdir desktop
for program in xdg-open zenity; do
    printf '#!/bin/sh\necho "$*" >"%s"\n' "$PWD/$program.log" >"desktop/$program"
    chmod +x "desktop/$program"
done
read -r from_menu _ < <(sed -n 's/^Exec=//p' "$share/applications/adjutant.desktop")
if PATH=$PWD/desktop:$PATH "$from_menu" missing.campaign; then false; fi
grep -q 'no campaign file missing.campaign' zenity.log
PATH=$PWD/desktop:$PATH "$from_menu" "$PWD/saale.campaign" >/dev/null &
for _ in {1..100}; do
    [[ ! -s xdg-open.log ]] || break
    sleep 0.1
done
[[ $(curl -fsSL --noproxy '*' "$(<xdg-open.log)") == *Naumburg* ]]

manual=$(MANWIDTH=200 man --warnings -l "$share/man/man6/adjutant.6" 2>warnings)
[[ ! -s warnings && $manual == *"battle result"*--casualties* ]]

# shellcheck disable=SC1091
source "$share/bash-completion/completions/adjutant"
completed() {
    COMP_WORDS=(adjutant "$@")
    COMP_CWORD=$#
    _adjutant
    echo "${COMPREPLY[*]}"
}
[[ $(completed adv) == advance ]]
[[ $(completed -f my.campaign battle res) == result ]]
[[ $(completed battle result Halle --win) == --winner ]]
