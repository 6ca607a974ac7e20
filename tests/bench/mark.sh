#!/usr/bin/env bash
# Baseline marker: mark.sh DATA CLASS compiles each source in turn, runs it on the files with the
# time that tempter allows its language, up to its first failure, and prints how many it passed.
for source in "$2"/*; do
    limit=1 run=(./marked) passed=0
    case $source in
    *.c) gcc -O2 -w -o marked "$source" -lm ;;
    *.cpp) g++ -O2 -w -o marked "$source" ;;
    *.java) class=$(grep -aoPm1 '^public class \K\w+' "$source" || echo Main) &&
        limit=2.25 run=(java -cp classes "$class") &&
        cp "$source" "$class.java" && javac -d classes "$class.java" ;;
    *.py) limit=5 run=(python3 "$source") ;;
    esac 2>/dev/null || {
        echo "$source CE"
        continue
    }
    for input in "$1"/*.in; do
        if timeout $limit "${run[@]}" <"$input" 2>/dev/null | head -c 16M | cmp -s - "${input%.in}.out"; then
            ((++passed))
        else
            break
        fi
    done
    echo "$source $passed"
done
