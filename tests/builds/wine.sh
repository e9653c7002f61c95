#!/usr/bin/env bash
# The Windows zip works under Wine, in a folder and for a user whose names are outside ASCII.
# Usage: wine.sh FOLDER-WITH-GAMES.ZIP FILE-FOR-THE-REPORTS
# shellcheck source=tests/window/desktop.sh
source "$(dirname "$0")/../window/desktop.sh"
start_desktop
export USER='Ученик 1' WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml='
mkdir "$HOME/.wine"
wineserver --foreground --persistent &
started+=($!)
wineboot --init 2>wineboot.err
saved=$HOME/.wine/drive_c/users/$USER/AppData/Roaming/hittest

unzip -q "$build/games.zip"
mkdir Žáci
folder='Žáci/Ученик 1'
mv hittest-*-windows "$folder"
[[ -f $folder/Lessons.html ]] || fail "there is no Lessons.html"
bash "$root/tests/builds/links.sh" "$folder/workbook" packaged

# start_exe GAME FOLDER [OPTIONS]: as start_game.
start_exe() {
    wine "$2/hittest-$1.exe" "${@:3}" >"$1.out" 2>"$1.err" &
    pid=$!
    await_window "$1"
}

# Each game gets a level that is won by holding these keys. The start is at (400, 300), facing right.
convert -size 800x600 xc:white -fill green -draw 'rectangle 0,560 799,599' "$folder/Остров.png"
declare -A keys=([asteroids]=Down [balls]=Up [boat]=Right [parking]=Up [race]="Up Right" [stones]=Up [walker]=Right)
declare -A goals=(
    [asteroids]="<object type='rock' x='580' y='280' width='40' height='40'><ellipse/>
        <properties><property name='speed' value='0'/></properties></object>"
    [balls]="<object type='target' x='500' y='300'/>"
    [boat]="<object type='jetty' x='500' y='250' width='40' height='100'/>"
    [parking]="<object type='bay' x='450' y='250' width='350' height='100'/>"
    [race]=$(for turn in 0 120 240; do echo "<object type='checkpoint' x='400' y='410' width='400' height='2' rotation='$turn'/>"; done)
    [stones]="<object type='finish' x='550' y='200' width='100' height='200'/>"
    [walker]="<object type='door' x='600' y='480' width='60' height='80'/>")
save_level() {
    echo "<map width='20' height='15' tilewidth='40' tileheight='40'>
        <properties><property name='classic' value='$([[ $1 == boat ]] && echo true || echo false)'/></properties>
        <imagelayer name='terrain'><image source='Остров.png'/></imagelayer>
        <objectgroup><object type='start' x='400' y='300' rotation='90'/>${goals[$1]}</objectgroup>
        </map>" >"$folder/Мой úkol.tmx"
}

# wins GAME FOLDER: with real keys, it saves a best and a recording that wins again.
wins() {
    local held
    read -ra held <<<"${keys[$1]}"
    save_level "$1"
    rm -f "$saved/$1/progress.toml"
    start_exe "$1" "$2" --level "$2/Мой úkol.tmx" --record "$2/Záznam.toml"
    xdotool keydown "${held[@]}"
    [[ $1 != parking ]] || { sleep 1.5 && xdotool keyup Up; }
    await "a best in $1" grep '^\[levels."Мой úkol#' "$saved/$1/progress.toml"
    xdotool keyup "${held[@]}" key F12
    await "a screenshot of $1" identify "$saved/$1/screenshots/001.png"
    close_game
    expect "what went wrong in $1" "$(<"$1.err")" ""
    expect "the recording's level" "$(field level "$folder/Záznam.toml")" '"Мой úkol.tmx"'
    wine "$2/hittest-$1.exe" --headless --replay "$2/Záznam.toml" | tr -d '\r' >replayed.out
    expect "the recording's outcome in $1" "$(field outcome replayed.out)" '"won"'
}

for game in "${!keys[@]}"; do
    exe=$folder/hittest-$game.exe
    objdump -p "$exe" | grep 'Subsystem.*Windows GUI' >/dev/null || fail "$game opens a console"
    wrestool --extract --type=group_icon "$exe" >icon.ico
    expect "the icon of $game" "$(convert 'icon.ico[0]' -background black -flatten -format %# info:)" \
        "$(convert "$root/assets/$game/pictures/icon.png" -background black -flatten -format %# info:)"
    wins "$game" "$folder"
done

expect "what comes through a pipe at the prompt" \
    "$(cd "$folder" && wine cmd /c '.\hittest-boat --headless --level 00-classic | more' | sed -n '1s/\r//p')" 'game = "boat"'

# Wine has some libraries that Windows lacks, so running is no proof that none is missing.
expect "the DLLs that do not come with Windows" "$(objdump -p "$folder"/*.{exe,dll} | sed -n 's/.*DLL Name: //p' |
    grep -viE '^(advapi32|avrt|gdi32|kernel32|msvcrt|ole32|opengl32|shell32|user32|winmm)\.dll' | sort -u | xargs)" \
    "OpenAL32.dll libexif-12.dll"

# Schools keep things on a server. Wine shows these folders as \\server\school and \\server\home.
mkdir -p "$HOME/.wine/dosdevices/unc/server" own
ln -s "$work" "$HOME/.wine/dosdevices/unc/server/school"
ln -s "$work/own" "$HOME/.wine/dosdevices/unc/server/home"
shared='\\server\school\Žáci\Ученик 1'
wins boat "$shared"

# The user's own folder is on another share. Copy the level there, and record the original there.
wine cmd /c set 'APPDATA=\\server\home&&' "$shared\\hittest-boat.exe" --level "$shared\\Мой úkol.tmx" \
    --record '\\server\home\run.toml' >boat.out 2>boat.err &
pid=$!
await_window boat
hold 0.3 Down
xdotool key F10 Escape Up Up Return Up Up Return
await "the copy's picture" cmp "$folder/Остров.png" 'own/hittest/boat/levels/my-Мой úkol-files/Остров.png'
close_game
grep -q 'mute = true' own/hittest/boat/progress.toml || fail "nothing was saved on the server"
expect "the way to another share" "$(field level own/run.toml)" '"//server/school/Žáci/Ученик 1/Мой úkol.tmx"'
wine "$folder/hittest-boat.exe" --headless --replay own/run.toml >replayed.out

printf '[general]\ndrivers=wave\n[wave]\nfile=heard.wav\n' >alsoft.conf
ALSOFT_DRIVERS=wave ALSOFT_CONF=alsoft.conf wins asteroids "$folder"
holds "the game was heard" "$(measure Maximum) > 0.05"

# After a double click there is no terminal, so a fault that stops the game is shown in a box.
double_click() { wine explorer "$(winepath --windows "$folder/hittest-$1.exe")" & }
mv "$folder/assets" lost
double_click boat
await "the message" wmctrl -Fc HitTest
mv lost "$folder/assets"
double_click stones
await_window stones
wmctrl -ic "$window"

"$root/tests/builds/reports.sh" "$folder" "$folder/assets" .exe wine >"$2"

export WINEPATH=$work/$folder # for the DLLs
for example in "$root"/games/*/example; do
    game=$(basename "$(dirname "$example")")
    wine "$build/example-$game.exe" 2>example.err &
    pid=$!
    await_example "$game"
    close_game
done

# The exercises' checker, also from a folder outside ASCII. scripts/matrix compares its verdicts.
cp -R "$build/answers" "$folder"
"$root/tests/builds/verdicts.sh" judge "$folder/answers" .exe wine >"$build/verdicts"
expect "the answers that pass" "$(grep -c '^PASS .*model' "$build/verdicts")" 14
cd "$folder/answers"
cp boat/exercises/2-model.cpp Žofie.cpp
wine judge-answer.exe brief Žofie.cpp run boat/exercises boat/2-model.exe case.svg >"$work/handed-in.err" || true
grep -q '^FAIL Žofie.cpp: it was not run' "$work/handed-in.err" || fail "a handed-in file was run unconfined"
