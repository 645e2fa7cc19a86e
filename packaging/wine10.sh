#!/bin/sh
# Runs a command, as root, in the Debian 13 folder that has wine 10. The mounts last only as long as the command.
# shellcheck disable=SC2016
PATH=/usr/sbin:/usr/bin exec unshare --mount sh -ec '
    for folder in /dev /proc /tmp; do mount --rbind "$folder" "$WINE_ROOT$folder"; done
    case $PWD in /tmp/*) start=$PWD ;; *) start=/ ;; esac
    exec chroot "$WINE_ROOT" env --chdir "$start" "$@"' wine10 "$@"
