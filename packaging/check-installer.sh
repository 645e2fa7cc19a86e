#!/usr/bin/env bash
# Installs, plays and uninstalls Takt in real windows, in Russian, then installs it over the second release.
# Run it as root.
# Pictures of each stage are left in build/windows/shots.
source "$(dirname "$0")/common.sh"

on_virtual_screen "$@"
apt_install xdotool openbox imagemagick
pinned_python
use_wine_10
debian=$WINE_ROOT

last_release=$CACHE/second-release
if [[ ! -e $last_release/ready ]]; then
    rm -rf "$last_release"
    mkdir "$last_release"
    git archive e3080c4 | tar -x -C "$last_release"
    bash "$last_release/packaging/build-windows.sh"
    touch "$last_release/ready"
fi

inside() {
    piped packaging/wine10.sh env -u XDG_CACHE_HOME HOME=/check USER=gm WINEPREFIX=/check/.wine LC_ALL=ru_RU.UTF-8 "$@"
}

check() {
    local what=$1 deadline=$((SECONDS + 90))
    shift
    while ((SECONDS < deadline)); do
        "$@" &>/dev/null && echo "ok: $what" && return
        sleep 0.5
    done
    import -window root "$shots/failed.png"
    echo "FAILED: $what" >&2
    exit 1
}

shown() { xdotool search --onlyvisible --name "$1"; }
gone() { ! "$@"; }
associated() { inside wine reg query 'HKCU\Software\Classes\.takt'; }

# Photographs the window with this title, and presses keys in it.
work() {
    local title=$1 picture=$2
    shift 2
    check "the window for $picture is shown" shown "$title"
    sleep 3
    xdotool windowactivate --sync "$(shown "$title" | tail -n 1)"
    import -window root "$shots/$picture.png"
    xdotool key --delay 1000 "$@"
}

close_takt() {
    work "$fight" "$1" alt+F4
    inside wineserver --wait
}

# Reads a copy, so that only the installed program ever opens the campaign itself.
log_has() {
    cp "$campaign" "$debian/check/copy.takt"
    "$PYTHON" -c '
import sys
from pathlib import Path
from tracker.campaign import Campaign
from tracker.wording import words
campaign = Campaign.open(Path(sys.argv[1]))
lines = [words(event.text) for event in campaign.log(10)]
campaign.close()
sys.exit(not any(sys.argv[2] in line for line in lines))' "$debian/check/copy.takt" "$1"
}

# Prints the exit status of a silent installation.
install_silently() {
    inside wine "/check/$1.exe" /S >&2 && echo 0 || echo $?
}

set_windows_build() {
    for value in CurrentBuild CurrentBuildNumber; do
        inside wine reg add 'HKLM\Software\Microsoft\Windows NT\CurrentVersion' /v $value /d "$1" /f >/dev/null
    done
}

installed_version_is() {
    inside wine reg query 'HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\Takt' /v DisplayVersion | grep -F "$1"
}

start_from_the_menu() {
    inside wine start /unix "${shortcut#"$debian"}" &
}

shots=build/windows/shots
fight='Перестрелка в салуне'
rm -rf "$debian/check"
mkdir -p "$shots" "$debian/check"
cp dist/Takt-windows-setup.exe "$debian/check/setup.exe"
cp "$last_release/dist/Takt-windows-setup.exe" "$debian/check/second-release.exe"
openbox &>/dev/null &
trap 'inside wineserver --kill || true' EXIT
inside wine winecfg -v win10
user=$(dirname "$debian"/check/.wine/drive_c/users/*/AppData)
program=$user/AppData/Local/Programs/Takt
shortcut="$user/AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Takt.lnk"
campaign=$user/AppData/Roaming/Takt/campaign.takt

set_windows_build 17134
check "Windows 10 version 1803 is refused" test "$(install_silently setup)" = 3 -a ! -e "$program"
set_windows_build 17763

inside wine /check/setup.exe &
work 'Установка Takt' installer Return
check "the installer registers .takt" associated
work 'Установка Takt' installed Return
work 'Добро пожаловать' first-start Return
work "$fight" sample a
work "$fight" attack Escape m 1 8
work "$fight" move Return
close_takt move-made
check "the move is stored" log_has 'Билл Харпер: Run, 18 m'

start_from_the_menu
check "the Start-menu entry opens the campaign" shown "$fight"
check "an open Takt is not installed over" test "$(install_silently setup)" = 2
check "and keeps its files" test -f "$program/_internal/python311.dll"
close_takt from-the-start-menu

# Windows shows a user's own classes in HKCR, and wine does not.
for class in .takt Takt.Campaign; do
    inside wine reg copy "HKCU\\Software\\Classes\\$class" "HKCR\\$class" /s /f >/dev/null
done
copy="$user/Documents/Моя кампания.takt"
cp "$campaign" "$copy"
inside wine start /unix "${copy#"$debian"}" &
check "a double click opens a .takt file" test -e "$copy.lock"
close_takt double-click

stored=$(sha256sum "$campaign")
inside wine "${program#"$debian"}/Uninstall.exe" &
work 'Удаление Takt' uninstaller Return
check "uninstalling removes the program" test ! -e "$program"
check "and the Start-menu entry" test ! -e "$shortcut"
check "and the association" gone associated
check "and leaves the campaign alone" sha256sum --check <<<"$stored"
inside wineserver --kill || true
rm -r "$(dirname "$campaign")"

check "the second release installs" test "$(install_silently second-release)" = 0
start_from_the_menu
work 'Добро пожаловать' second-release-start Return
work "$fight" second-release-sample m 1 8 Return
close_takt second-release-move-made
stored=$(sha256sum "$campaign")
only_its_own=$program/_internal/tracker/resources/theme/style.qss
check "and has a file that is gone since" test -e "$only_its_own"

check "this release installs over it" test "$(install_silently setup)" = 0
check "and takes its place among the programs" installed_version_is "$("$PYTHON" -m tracker --version | cut -d ' ' -f 2)"
check "and leaves none of its files" test ! -e "$only_its_own"
check "and leaves the campaign alone" sha256sum --check <<<"$stored"
start_from_the_menu
work "$fight" updated m 6 Return
close_takt updated-move-made
check "the second release's move is still there" log_has 'Билл Харпер: Run, 18 m'
check "and the fight goes on" log_has 'Док Мортон: Run, 6 m'
check "with no error logged" test ! -e "$(dirname "$campaign")/errors.log"
