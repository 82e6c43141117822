#!/bin/sh
# Makes the kinds of picture that Go cannot write. Each is picturetest.Quarters(96, 64).
# It needs ImageMagick and cjpeg; the tests need neither.
set -e
cd "$(dirname "$0")"
quarters() {
	convert -size 48x32 \( 'xc:rgb(220,30,30)' 'xc:rgb(30,200,30)' +append \) \
		\( 'xc:rgb(30,30,220)' 'xc:rgb(250,250,250)' +append \) -append +repage -depth 8 -strip "$@"
}
quarters ppm:- | cjpeg -progressive >progressive.jpg
quarters ppm:- | cjpeg -sample 2x1 -restart 2B >restarts.jpg
quarters ppm:- | cjpeg -sample 1x1 -progressive -restart 1 >progressive-restarts.jpg
quarters ppm:- | cjpeg -progressive -restart 5B >halved-restarts.jpg
scans=$(mktemp) && echo "0; 1; 2;" >"$scans"
quarters ppm:- | cjpeg -scans "$scans" -restart 1 >planes-restarts.jpg
rm "$scans"
quarters ppm:- | cjpeg -rgb >rgb.jpg
quarters -colorspace CMYK cmyk.jpg
quarters -interlace PNG PNG48:interlaced.png
quarters lossy.webp
quarters -define webp:lossless=true lossless.webp
quarters \( +clone -negate \) animated.webp
quarters -type Palette -compress RLE BMP3:runs.bmp
quarters -type TrueColor -define bmp:subtype=RGB565 masks.bmp
quarters -type TrueColor -compress LZW lzw.tif
quarters -rotate 90 -orient LeftBottom -compress Zip sideways.tif
