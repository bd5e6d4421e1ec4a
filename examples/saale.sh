#!/usr/bin/env bash
# The first days of the Saale campaign, with a battle. Run it in an empty folder with adjutant on PATH.
set -euo pipefail

# Shows each command as you would type it.
play() {
    printf '\n> adjutant'
    for word in "$@"; do
        if [[ $word == *[\ \#]* ]]; then printf ' "%s"' "$word"; else printf ' %s' "$word"; fi
    done
    echo
    adjutant "$@"
}

play new saale.campaign --scenario saale-1813 --seed 4
play order "III Corps" move Naumburg
play order "VI Corps" move Merseburg
play order "Russian I Corps" move Weißenfels
play advance
play order "III Corps" attack Weißenfels
play order "VI Corps" attack Weißenfels
play advance
play battle export '#1' -o set-up.html
play map -o map.svg
play battle fight '#1'
play advance
play consolidate --all
play reinforcements
play diary -o diary.html
