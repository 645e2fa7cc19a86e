#!/usr/bin/env bash
# Installs, plays, updates and uninstalls Takt in real windows, in Russian. Run it as root.
# Pictures of each stage are left in build/windows/shots.
source "$(dirname "$0")/common.sh"

on_virtual_screen
apt_install xdotool openbox imagemagick
pinned_python
use_wine_10
debian=$WINE_ROOT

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

last_event() {
    "$PYTHON" -c '
import sys
from pathlib import Path
from tracker.campaign import Campaign
from tracker.ui.wording import words
campaign = Campaign.open(Path(sys.argv[1]))
print(*(words(event.text) for event in campaign.log(1)))
campaign.close()' "$campaign"
}

shots=build/windows/shots
fight='Перестрелка в салуне'
rm -rf "$debian/check"
mkdir -p "$shots" "$debian/check"
cp dist/Takt-windows-setup.exe "$debian/check/setup.exe"
openbox &>/dev/null &
trap 'inside wineserver --kill || true' EXIT
inside wine winecfg -v win10
user=$(dirname "$debian"/check/.wine/drive_c/users/*/AppData)
program=$user/AppData/Local/Programs/Takt
shortcut="$user/AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Takt.lnk"
campaign=$user/AppData/Roaming/Takt/campaign.takt

inside wine /check/setup.exe &
work 'Установка Takt' installer Return
check "the installer registers .takt" associated
work 'Установка Takt' installed Return
work 'Добро пожаловать' first-start Return
work "$fight" sample a
work '^Билл Харпер' attack Escape
work "$fight" sample m
work '^Билл Харпер' move 2 1 8 Return
close_takt move-made
check "the move is stored" grep 'Билл Харпер: Run, 18 m' <<<"$(last_event)"

inside wine start /unix "${shortcut#"$debian"}" &
check "the Start-menu entry opens the campaign" shown "$fight"
status=0
inside wine /check/setup.exe /S || status=$?
check "an open Takt is not installed over" test "$status" = 2
check "and keeps its files" test -f "$program/_internal/python311.dll"
close_takt from-the-start-menu

stored=$(sha256sum "$campaign")
touch "$program/_internal/left-by-an-older-version"
inside wine /check/setup.exe /S
check "installing again replaces the program" test -f "$program/Takt.exe" -a ! -e "$program/_internal/left-by-an-older-version"
check "and leaves the campaign alone" sha256sum --check <<<"$stored"

# Windows shows a user's own classes in HKCR, and wine does not.
for class in .takt Takt.Campaign; do
    inside wine reg copy "HKCU\\Software\\Classes\\$class" "HKCR\\$class" /s /f >/dev/null
done
copy="$user/Documents/Моя кампания.takt"
cp "$campaign" "$copy"
inside wine start /unix "${copy#"$debian"}" &
check "a double click opens a .takt file" test -e "$copy.lock"
close_takt double-click

inside wine "${program#"$debian"}/Uninstall.exe" &
work 'Удаление Takt' uninstaller Return
check "uninstalling removes the program" test ! -e "$program"
check "and the Start-menu entry" test ! -e "$shortcut"
check "and the association" gone associated
check "and leaves the campaign alone" sha256sum --check <<<"$stored"
