package drawings

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"math"

	"parlour/assets"
	"parlour/engine/cards"
	"parlour/engine/emoji"
	"parlour/engine/locale"
)

// emojiSide leaves a margin like that of our own drawings around an emoji, which is 136 by 128 pixels.
const emojiSide = 160

// deepGround is for a pale subject, such as a cloud, which melts into all the light ones.
var deepGround = rgb(0x8FC1E8)

// errNotFetched is the error for an emoji that a page has not stored and cannot fetch.
var errNotFetched = locale.NewMessage("error.pictures-offline")

// EmojiOn is the names of the emoji that some cards have as pictures.
func EmojiOn(all []cards.Card) (names []string) {
	for _, card := range all {
		if card.Picture != nil && emoji.Exists(card.Picture.Drawing) {
			names = append(names, card.Picture.Drawing)
		}
	}
	return names
}

// KeepOffline has a page fetch and store the emoji on some cards. It does not wait.
func KeepOffline(kept []cards.Card) {
	if names := EmojiOn(kept); len(names) > 0 {
		assets.KeepEmoji(names)
	}
}

// Emoji lays an emoji on a tinted ground. In a browser it waits for the network.
func Emoji(name string) (image.Image, error) {
	file, err := assets.EmojiPicture(name)
	if err != nil {
		return nil, errNotFetched
	}
	subject, err := png.Decode(bytes.NewReader(file))
	if err != nil {
		return nil, err
	}
	picture := image.NewRGBA(image.Rect(0, 0, emojiSide, emojiSide))
	draw.Draw(picture, picture.Rect, image.NewUniform(groundFor(name, subject)), image.Point{}, draw.Src)
	margin := picture.Rect.Size().Sub(subject.Bounds().Size()).Div(2)
	draw.Draw(picture, subject.Bounds().Add(margin), subject, image.Point{}, draw.Over)
	return picture, nil
}

// groundFor returns a ground that the subject stands out from. The name chooses among those that are nearly as
// good as the best, so that a board of yellow faces still has several colours.
func groundFor(name string, subject image.Image) color.RGBA {
	const nearly, muchBetter = 0.92, 1.3
	contrasts, best := make([]float64, len(schemes)), 0.0
	for i, scheme := range schemes {
		contrasts[i] = contrast(subject, scheme.background)
		best = max(best, contrasts[i])
	}
	if contrast(subject, deepGround) > muchBetter*best {
		return deepGround
	}
	var good []color.RGBA
	for i, scheme := range schemes {
		if contrasts[i] >= nearly*best {
			good = append(good, scheme.background)
		}
	}
	return good[int([]rune(name)[0])%len(good)]
}

// contrast adds up how far a sample of the subject's colours is from a ground. A colour that is plainly different
// counts no more for being further still, so the colours that might melt into the ground decide.
func contrast(subject image.Image, ground color.RGBA) (sum float64) {
	const step, plainlyDifferent = 6, 200
	box := subject.Bounds()
	for y := box.Min.Y; y < box.Max.Y; y += step {
		for x := box.Min.X; x < box.Max.X; x += step {
			r, g, b, a := subject.At(x, y).RGBA()
			if a == 0xFFFF {
				distance := gap(r, ground.R) + gap(g, ground.G) + gap(b, ground.B)
				sum += min(distance, plainlyDifferent)
			}
		}
	}
	return sum
}

func gap(wide uint32, narrow uint8) float64 { return math.Abs(float64(wide>>8) - float64(narrow)) }

func emojiPNG(name string) ([]byte, error) {
	picture, err := Emoji(name)
	if err != nil {
		return nil, err
	}
	var file bytes.Buffer
	err = png.Encode(&file, picture)
	return file.Bytes(), err
}
