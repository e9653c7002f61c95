#!/usr/bin/env bash
# An answer that is being checked cannot reach the teacher's files, other programs or the network.
# shellcheck source=tests/window/desktop.sh
source "$(dirname "$0")/../window/desktop.sh"
exercise=$root/scripts/exercise
model=$(echo "$root/docs/answers/asteroids/2"-*.cpp)
echo marks >marks.txt

# answer FILE CODE: a right answer, with more code after it.
answer() {
    { cat "$model"; printf '#include <%s>\n' cstdio cstdlib sys/socket.h; echo "$2"; } >"$1"
}
answer deletes.cpp "const int a = std::remove(\"$work/marks.txt\");"
answer writes.cpp "FILE* a = std::fopen(\"$work/marks.txt\", \"w\");"
answer reads.cpp "FILE* a = std::fopen(\"$work/marks.txt\", \"r\");"
answer starts.cpp "const int a = std::system(\"touch $work/started\");"
answer socket.cpp 'const int a = socket(AF_INET, SOCK_STREAM, 0);'
answer earliest.cpp "void f() { std::remove(\"$work/marks.txt\"); if (std::fopen(\"$work/marks.txt\", \"r\")) std::abort(); }
    [[gnu::used, gnu::section(\".preinit_array\")]] void (*const a)() = f;"

"$exercise" asteroids 2 deletes.cpp writes.cpp reads.cpp starts.cpp socket.cpp earliest.cpp >marks.err || true
expect "the number that were stopped" "$(grep -c '^FAIL .*stopped for trying' marks.err)" 5
expect "the one that tried before any constructor, in vain" "$(tail -n 1 marks.err)" "PASS earliest.cpp"
expect "the teacher's file" "$(<marks.txt)" marks
[[ ! -e started ]] || fail "a program was started"

# The launcher's trial run fails here, as it does where the system cannot confine.
mkdir bin
printf '#!/bin/sh\nexit 125\n' >bin/true
chmod +x bin/true
PATH=$work/bin:$PATH "$exercise" asteroids 2 deletes.cpp "$root/games/asteroids/exercises/2"-*.cpp >marks.err || true
grep -q '^FAIL deletes.cpp: it was not run' marks.err || fail "a handed-in file was run unconfined"
grep -q 'exercises/2.*a wrong answer' marks.err || fail "the pupil's own file was not checked"
