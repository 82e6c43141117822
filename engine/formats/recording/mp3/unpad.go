package mp3

// The library takes a padded frame at 22.05 kHz to be a byte shorter than it is, and
// decodes noise from there on. That is a common rate for speech, so such a
// recording is first laid out again, in frames of the highest bitrate and no padding.

const (
	headerSize   = 4
	largestFrame = 522 // bytes, at 160 kilobits a second
	// farthestBack is how far before its own frame the sound of a frame may begin.
	// The byte after the header says how far it does.
	farthestBack = 255
)

func is22kHz(frame []byte) bool { return frame[1]>>3&3 == 2 && frame[2]>>2&3 == 0 }

// split cuts an MPEG-2 frame into its side information and its share of the sound.
func split(frame []byte) (side, sound []byte) {
	start, length := headerSize, 17
	if hasChecksum := frame[1]&1 == 0; hasChecksum {
		start += 2
	}
	if isMono := frame[3]>>6 == 3; isMono {
		length = 9
	}
	return frame[start : start+length], frame[start+length:]
}

// withoutPadding repacks 22.05 kHz frames as an MP3 file that has the same sound and no padded frames.
func withoutPadding(frames [][]byte) (file []byte) {
	var sound []byte
	starts := make([]int, len(frames)+1) // of each frame's sound
	for i, frame := range frames {
		side, share := split(frame)
		starts[i] = max(len(sound)-int(side[0]), starts[max(i-1, 0)])
		sound = append(sound, share...)
	}
	starts[len(frames)] = len(sound)

	side, _ := split(frames[0])
	room := largestFrame - headerSize - len(side)
	spread := make([]byte, room*len(frames))
	backOffsets := make([]byte, len(frames))
	end := 0
	for i := range frames {
		at := max(end, i*room-farthestBack)
		backOffsets[i] = byte(i*room - at)
		end = at + copy(spread[at:(i+1)*room], sound[starts[i]:starts[i+1]])
	}
	for i, frame := range frames {
		const noChecksum, highestBitrate = 1, 14 << 4
		side, _ := split(frame)
		file = append(file, frame[0], frame[1]|noChecksum, highestBitrate, frame[3], backOffsets[i])
		file = append(file, side[1:]...)
		file = append(file, spread[i*room:(i+1)*room]...)
	}
	return file
}
