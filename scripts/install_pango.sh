#!/bin/sh
# WeasyPrint needs Pango to write PDF. Install it where that takes no password; otherwise say how.
packages="libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0 fonts-dejavu-core"
as_root=""
[ "$(id -u)" = 0 ] || as_root="sudo -n"

if command -v apt-get >/dev/null; then
    $as_root apt-get update -qq && $as_root apt-get install -y -qq $packages && exit 0
    remedy="sudo apt-get install $packages"
elif command -v brew >/dev/null; then
    brew install pango && exit 0
    remedy="brew install pango"
else
    remedy="install your system's pango package"
fi
echo "Pango is missing, so reports will be HTML only. For PDF: $remedy" >&2
