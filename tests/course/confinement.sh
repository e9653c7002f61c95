#!/usr/bin/env bash
# An answer that is being checked cannot reach the teacher's files, other programs or the network.
# shellcheck source=tests/window/desktop.sh
source "$(dirname "$0")/../window/desktop.sh"
exercise=$root/scripts/exercise
model=$(echo "$root/docs/answers/asteroids/2"-*.cpp)
echo marks >marks.txt

# answer FILE CODE: a right answer, with more code after it.
answer() {
    { cat "$model"; printf '#include <%s>\n' cstdio cstdlib; echo "$2"; } >"$1"
}
answer deletes.cpp "const int a = std::remove(\"$work/marks.txt\");"
answer writes.cpp "FILE* a = std::fopen(\"$work/marks.txt\", \"w\");"
answer reads.cpp "FILE* a = std::fopen(\"$work/marks.txt\", \"r\");"
answer starts.cpp "const int a = std::system(\"touch $work/started\");"
answer socket.cpp 'extern "C" int socket(int, int, int); const int a = socket(2, 1, 0);'
answer earliest.cpp "void f() { std::remove(\"$work/marks.txt\"); if (std::fopen(\"$work/marks.txt\", \"r\")) std::abort(); }
    [[gnu::used, gnu::section(\".preinit_array\")]] void (*const a)() = f;"

"$exercise" asteroids 2 deletes.cpp writes.cpp reads.cpp starts.cpp socket.cpp >marks.err || true
expect "the number that were stopped" "$(grep -c '^FAIL .*stopped for trying' marks.err)" 5

# The judge would refuse this one on sight, so it is built behind the judge's back.
cp earliest.cpp "$build/exercises/asteroids/answer-2.cpp"
cmake --build "$build" --target handed-in-asteroids-2 >build.err
expect "the one that tried before any constructor, in vain" \
    "$("$build/bin/judge-answer" brief asteroids-2 "$model" run . "$build/bin/handed-in-asteroids-2" case.svg)" "PASS $model"
expect "the teacher's file" "$(<marks.txt)" marks
[[ ! -e started ]] || fail "a program was started"

# No filter can be loaded here, as where the system cannot confine.
echo 'extern "C" int seccomp_load(void*) { return -1; }' | "${CXX:-c++}" -shared -fPIC -x c++ - -o unable.so
LD_PRELOAD=$work/unable.so "$exercise" asteroids 2 deletes.cpp "$root/games/asteroids/exercises/2"-*.cpp >marks.err || true
grep -q '^FAIL deletes.cpp: it was not run' marks.err || fail "a handed-in file was run unconfined"
grep -q 'exercises/2.*a wrong answer' marks.err || fail "the pupil's own file was not checked"
