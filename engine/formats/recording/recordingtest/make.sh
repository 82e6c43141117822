#!/bin/sh
# Makes the MP3 files, each a second of 1200 Hz, with Debian's lame.
tone() { node -e 'process.stdout.write(Buffer.from(new Int16Array(44100).map((_, i) => 12000 * Math.sin(2 * Math.PI * 1200 * i / 44100)).buffer))'; }
encode() { name=$1; shift; tone | lame --quiet -r -s 44.1 -m m "$@" - "$name.mp3"; }
encode tagged -V 9 --resample 44.1 --tt 'A title' --add-id3v2
encode padded -b 32 --resample 22.05
encode checksums -b 24 --resample 22.05 -p
encode 16khz -b 16 --resample 16
encode 8khz -b 8 --resample 8
