#!/bin/sh
# Puts Takt in this user's applications menu and lets it open .takt files. Run it again after moving the folder.
set -eu
here=$(dirname "$(readlink -f "$0")")
data=${XDG_DATA_HOME:-$HOME/.local/share}
mkdir -p "$data/applications" "$data/mime/packages"
{
    grep -v -e '^Exec=' -e '^Icon=' "$here/takt.desktop"
    printf 'Exec="%s/takt" %%f\nIcon=%s/takt.png\n' "$here" "$here"
} >"$data/applications/takt.desktop"
cat >"$data/mime/packages/takt.xml" <<'XML'
<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-takt">
    <comment>Takt campaign</comment>
    <comment xml:lang="ru">Кампания Takt</comment>
    <glob pattern="*.takt"/>
  </mime-type>
</mime-info>
XML
if command -v update-mime-database >/dev/null; then update-mime-database "$data/mime"; fi
if command -v update-desktop-database >/dev/null; then update-desktop-database "$data/applications"; fi
