#!/bin/sh
# The real ffmpeg, except for the question that known-ffmpeg.ts has already put to it.
if [ "$*" = '-hide_banner -encoders' ]; then
  echo ' libx264 '
else
  exec ffmpeg "$@"
fi
