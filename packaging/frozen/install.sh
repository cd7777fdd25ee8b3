#!/bin/sh
# Makes this folder's Depesche known to your desktop: menu entry, icon, command and double-click on a game.
# The folder stays where it is. `install.sh --remove` takes it all back.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
share=${XDG_DATA_HOME:-$HOME/.local/share}
entry=$share/applications/depesche.desktop
kind=$share/mime/packages/depesche.xml
icon=$share/icons/hicolor/scalable/apps/depesche.svg
link=$HOME/.local/bin/depesche

if [ "${1:-}" = --remove ]; then
    rm -f "$entry" "$kind" "$icon"
    [ "$(readlink "$link")" != "$here/depesche" ] || rm "$link"
    echo "Depesche is no longer in your menu. Your games are untouched."
else
    for file in "$entry" "$kind" "$icon" "$link"; do mkdir -p "$(dirname "$file")"; done
    quoted=$(printf %s "$here/depesche" | sed 's/\\/\\\\\\\\/g; s/["`$]/\\\\&/g; s/%/%%/g')
    { grep -v '^Exec=' "$here/depesche.desktop"; printf 'Exec="%s" open %%f\n' "$quoted"; } > "$entry"
    cp "$here/depesche.xml" "$kind"
    cp "$here/_internal/depesche/_data/resources/icons/depesche.svg" "$icon"
    ln -sf "$here/depesche" "$link"
    echo "Depesche is in your menu, and a double-click opens a game."
fi
if command -v update-mime-database > /dev/null; then update-mime-database "$share/mime"; fi
if command -v update-desktop-database > /dev/null; then update-desktop-database "$share/applications"; fi
