#!/usr/bin/env bash
# Takes the manual's pictures from the real window. It needs a display of 1440x900 with no window manager.
# Usage: screenshots.sh BUILD_FOLDER
set -euo pipefail

images=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)/docs/images
program=$1/bin/keyloom
cd "$1/share/keyloom/samples"
mkdir -p "$images"
export KEYLOOM_LANGUAGE=en

# Takes a name, xdotool's commands, and the program's arguments.
picture() {
    local home pid
    home=$(mktemp -d)
    XDG_CONFIG_HOME=$home XDG_DATA_HOME=$home "$program" "${@:3}" &
    pid=$!
    xdotool search --sync --onlyvisible --name Keyloom windowfocus sleep 4
    # shellcheck disable=SC2086 # The commands are separate words.
    xdotool $2 sleep 2
    import -window root -strip -colors 255 "$images/$1.png"
    kill -9 $pid
    wait $pid 2>/dev/null || true
    rm -rf "$home"
}

picture animate "key space shift+Left mousemove 700 700 key Up Up a" playground.ani
picture inspect "key space ctrl+F2" gear.glb
picture compare "mousemove 700 400" --compare landing_gear.obj landing_gear_faulty.obj
