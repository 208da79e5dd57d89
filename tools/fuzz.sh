#!/usr/bin/env bash
# Builds the fuzzer, and runs it on one parser after another. Usage: tools/fuzz.sh [SECONDS [PARSER...]]
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
build=$root/build-fuzz
data=$root/tests/data
seconds=${1:-600}
parsers=("${@:2}")
((${#parsers[@]} > 0)) || parsers=(ani obj8 acf studio gltf fbx bvh keyloom atlas dds)

[[ -f $build/build.ninja ]] || cmake -S "$root" --preset fuzz
cmake --build "$build" --target keyloom-fuzz

# Takes a parser, and puts small files of its kind into the present folder.
seed() {
    case $1 in
    ani) cp "$data"/ani/*.ani . ;;
    obj8) cp "$data"/obj8/*.obj . ;;
    studio) cp "$data"/studio/*.json . ;;
    gltf) cp "$data"/rigs/{morph,samplers,lights,limb}.glb . ;;
    fbx) cp "$data"/rigs/morph.fbx "$data"/faults/door_pivot.fbx "$data"/projects/assimp/take.fbx . ;;
    keyloom) cp "$data"/projects/*.keyloom . ;;
    esac
    if [[ -d $root/tests/fuzz/seeds/$1 ]]; then
        cp "$root/tests/fuzz/seeds/$1"/* .
    fi
}

status=0
for parser in "${parsers[@]}"; do
    mkdir -p "$build/corpus/$parser" "$build/findings"
    (cd "$build/corpus/$parser" && seed "$parser")
    KEYLOOM_FUZZ=$parser ASAN_OPTIONS=detect_leaks=0 UBSAN_OPTIONS=print_stacktrace=1 "$build/bin/keyloom-fuzz" \
        -max_total_time="$seconds" -timeout=60 -rss_limit_mb=4096 -max_len=32768 -print_final_stats=1 \
        -artifact_prefix="$build/findings/$parser-" "$build/corpus/$parser" || status=1
done
exit $status
