package audio

import (
	"encoding/binary"
	"slices"
)

// go-mp3 takes some padded frames at 22,050 Hz to be a byte shorter than they are. A frame's sound
// data may start in the frames before it, so the lost byte turns all that follows into noise.
// This file moves the data into frames of one size, which the library gets right.

const (
	// A frame of 160 kbit/s without padding is the largest at that rate.
	repackedSize    = 522
	repackedBitrate = 14
	// maxReachBack is how many bytes before its own frame a frame's data can start.
	maxReachBack = 255
)

func needsRepacking(frames [][]byte) bool {
	otherRate := func(frame []byte) bool { return headerOf(frame).sampleRate() != 22050 }
	padded := func(frame []byte) bool { return headerOf(frame)&paddingBit != 0 }
	return !slices.ContainsFunc(frames, otherRate) && slices.ContainsFunc(frames, padded)
}

// repack returns frames that decode to the same sound.
func repack(frames [][]byte) [][]byte {
	repacked := make([][]byte, len(frames))
	// stream is the new frames' data without their headers, and room is how much of it those so far can hold.
	var stream []byte
	room := 0
	for i, data := range soundData(frames) {
		header := headerOf(frames[i])
		stream = padTo(stream, room-maxReachBack)
		head := slices.Clone(frames[i][:header.dataAt()])
		binary.BigEndian.PutUint32(head, uint32(header&^(bitrateBits|paddingBit)|repackedBitrate<<12))
		head[header.sideInfoAt()] = byte(room - len(stream))
		repacked[i] = head
		room += repackedSize - len(head)
		stream = append(stream, data[:min(len(data), room-len(stream))]...)
	}
	stream = padTo(stream, room)
	for i, head := range repacked {
		n := repackedSize - len(head)
		repacked[i] = append(head, stream[:n]...)
		stream = stream[n:]
	}
	return repacked
}

// soundData returns each frame's own data. The first byte of its side information says how far back that starts.
func soundData(frames [][]byte) [][]byte {
	var stream []byte
	starts := make([]int, len(frames))
	start := 0
	for i, frame := range frames {
		header := headerOf(frame)
		start = max(start, len(stream)-int(frame[header.sideInfoAt()]))
		starts[i] = start
		stream = append(stream, frame[header.dataAt():]...)
	}
	data := make([][]byte, len(frames))
	for i, start := range slices.Backward(starts) {
		data[i] = stream[start:]
		stream = stream[:start]
	}
	return data
}

func padTo(data []byte, size int) []byte {
	return append(data, make([]byte, max(0, size-len(data)))...)
}
