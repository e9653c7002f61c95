#!/usr/bin/env bash
# In a copy of the project: makes a new game, builds it, wins it, and follows docs/new-game.md.
# shellcheck source=tests/window/desktop.sh
source "$(dirname "$0")/../window/desktop.sh"
mkdir copy
cp -R "$root"/{CMakeLists.txt,CMakePresets.json,LICENSE,assets,cmake,common,course,docs,frame,games,scripts,tests} copy
cd copy
rm -rf {games,assets}/moon-lander # in case the page has been followed here already

scripts/new-game moon-lander >/dev/null
for name in moon-lander parking common "Moon Lander" ../up; do
    ! scripts/new-game "$name" 2>/dev/null || fail "the name [$name] was accepted"
done

# The frame is the same as ours, so the copy is given our object files. The rest is not optimised.
echo "set_property(TARGET hittest-frame PROPERTY SOURCES \"${2//|/;}\" \${CMAKE_CURRENT_BINARY_DIR}/headers.cpp)" >>frame/CMakeLists.txt
make_it() { cmake --build build --parallel --target hittest-moon-lander moon-lander-tests >../build.err; }
cmake -G Ninja -B build -DCMAKE_BUILD_TYPE=None -DHITTEST_TESTS=ON -DHITTEST_WARNINGS_AS_ERRORS=ON >../build.err
make_it || fail "the new game does not build"
build/bin/hittest-moon-lander --headless --replay assets/moon-lander/solutions/01-first.toml >won.out
expect "the outcome" "$(field outcome won.out)" '"won"'
build/bin/hittest-moon-lander --headless --replay assets/moon-lander/flaws/boxes.toml >flawed.out
build/bin/hittest-moon-lander --headless --replay assets/moon-lander/flaws/boxes.toml --method circles >exact.out
expect "the flaw's outcomes" "$(field outcome flawed.out) $(field outcome exact.out)" '"won" "playing"'

# The page marks each addition with <!-- add to FILE after TEXT -->, and the code comes next.
while IFS=: read -r line marker; do
    file=$(cut -d ' ' -f 4 <<<"$marker")
    after=${marker#* after }
    after=${after% -->}
    at=$(grep -nF -- "$after" "$file" | cut -d : -f 1)
    [[ $at =~ ^[0-9]+$ ]] || fail "$file does not have exactly one line with [$after]"
    tail -n +$((line + 2)) docs/new-game.md | sed '/^```/,$d' >addition
    sed -i "${at}r addition" "$file"
done < <(grep -n '^<!-- add to ' docs/new-game.md)
# The frame's own names are out of the way.
echo 'struct Stage { std::string s; }; struct Menu { std::string s; }; struct Session {}; struct Image {};
    struct Setting {}; struct Simulation {}; struct Attempt {}; struct Painter {}; struct Window {};
    inline std::string trimmed(const std::string& text) { return text; }' >>games/moon-lander/rules.hpp
echo 'inline int frame = 0; inline int nextFrame() { return ++frame; }
    inline Circle shifted(Circle c, Vec2 move) { return {c.centre + move, c.radius}; }
    inline std::optional<Contact> contact(Circle, Box) { return {}; }
    inline bool ownAreCalled(Circle c, Box b) { return !contact(shifted(c, {1, 1}), b); }' >>games/moon-lander/rules.hpp
# Space is a key of its own.
sed -i 's|\* world.tuning.speed;|* world.tuning.speed * (keys.space ? 2 : 1);|' games/moon-lander/rules.cpp
# And what a beginner types gets no warning.
echo 'float beginners(World& world, int count, Keys unused) { Vec2 v{count, world.tuning.speed * 1.5}; v *= 1.05;
    for (int i = 0; i < world.coins.size(); i++) { v.x = clamped(v.x, 0, 60); } return v.x; }' >>games/moon-lander/rules.cpp
make_it || fail "the game does not build after the page's changes"
build/bin/moon-lander-tests >../tests.err || fail "its tests fail"
grep -q 'PASSED.* 3 tests' ../tests.err || fail "the page's test did not run"
build/bin/hittest-moon-lander --headless --level 01-first >/dev/null || fail "the page's level does not load"

# Given to a friend, with only the assets that the page names, it plays from anywhere.
mkdir -p ../friend/assets
cp build/bin/hittest-moon-lander ../friend
cp -R assets/{common,moon-lander} ../friend/assets
cd ..
rm -rf copy
x_after() {
    echo "format = 3
        game = 'moon-lander'
        level = '01-first'
        keys = ['$1']" >keys.toml
    (cd / && "$work/friend/hittest-moon-lander" --headless --replay "$work/keys.toml") | sed -n 's/^x = //p'
}
holds "Space doubles the speed" "$(x_after 'RS 5') - $(x_after 'R 5') == 20"
start_server 800x600
(cd / && "$work/friend/hittest-moon-lander" --screenshot "$work/friend.png") 2>friend.err || fail "it cannot draw"
