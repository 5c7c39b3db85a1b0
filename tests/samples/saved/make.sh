#!/bin/sh
# Makes the files in this folder, with Debian's sox, lame, ffmpeg, opus-tools,
# imagemagick and webp. The tone is 4,000 samples of 400 Hz at half volume.
set -eu
cd "$(dirname "$0")"
tone() { sox -R -n -r 8000 -b 16 "$@" synth 0.5 sine 400 vol 0.5; }
ffmpeg() { command ffmpeg -v error -y "$@"; }

tone plain.wav
tone -e ima-adpcm ima.wav
tone -e ms-adpcm ms.wav
tone -e gsm-full-rate gsm.wav
sox -R plain.wav tone.flac
sox -R plain.wav tone.ogg
sox -R plain.wav -r 11025 faster.ogg
lame --quiet -b 32 plain.wav tone.mp3
opusenc --quiet --padding 0 --bitrate 6 plain.wav tone.opus
# 5.1, with the tone in the centre alone. Ogg orders its channels unlike WAV.
sox -R plain.wav six.wav remix 0 0 1 0 0 0
ffmpeg -i six.wav centre.ogg
rm plain.wav six.wav

# Four seconds, whose loud start makes the file seem shorter than it is. It
# goes through a pipe, so its length is not in its header.
sox -R -n -r 8000 -t wav - synth 1.5 whitenoise vol 0.5 pad 0 2.5 |
  ffmpeg -i - -q:a 6 -f mp3 - >piped.mp3
# Six seconds, in pages of one second.
sox -R -n -r 8000 -t wav - synth 6 sine 400 vol 0.5 | ffmpeg -i - long.ogg

# 32×16: white on the left, and transparent on the right.
convert -size 16x16 xc:white xc:none +append flag.png
cwebp -quiet flag.png -o lossy.webp
rm flag.png
