#!/usr/bin/env bash
# Baseline tester: loop.sh SECONDS MAZES COMMAND... generates, solves, brute-forces and compares
# until the outputs differ (status 1) or the time is up. It prints the rounds done.
end=$((${EPOCHREALTIME/./} + $1 * 1000000)) mazes=$2 round=0
shift 2
while ((${EPOCHREALTIME/./} < end)); do
    ./uniform $((++round)) "$mazes" >in.txt
    "$@" <in.txt >got.txt || exit 1
    ./search 0 0 0 0 <in.txt >right.txt
    cmp -s got.txt right.txt || exit 1
done
echo "$round"
