package audio

import (
	"bytes"
	"encoding/binary"

	"github.com/jfreymuth/oggvorbis"
)

// otherOggCodecs is by how their first packet starts.
var otherOggCodecs = map[string]string{
	"OpusHead":   "Opus in an Ogg file",
	"\x7fFLAC":   "FLAC in an Ogg file",
	"Speex":      "Speex in an Ogg file",
	"\x80theora": "an Ogg video",
	"fishead":    "an Ogg file of several streams",
}

func openOgg(data []byte) (*Stream, error) {
	ogg, err := scanOgg(data)
	if err != nil {
		return nil, err
	}
	for magic, name := range otherOggCodecs {
		if len(ogg.headers) > 0 && hasAt(ogg.headers[0], 0, magic) {
			return nil, unsupported(name)
		}
	}
	if !vorbisHeadersFit(ogg.headers) {
		return nil, damaged("a header asks for too much memory")
	}
	r, err := oggvorbis.NewReader(bytes.NewBuffer(data))
	if err != nil {
		return nil, damaged(err.Error())
	}
	buffer := make([]float32, piece)
	decode := func() ([]int16, error) {
		n, err := r.Read(buffer)
		samples := make([]int16, n)
		for i := range samples {
			samples[i] = Quantise(buffer[i])
		}
		return samples, err
	}
	return &Stream{Channels: r.Channels(), Rate: r.SampleRate(), frames: ogg.last - ogg.first, decode: decode}, nil
}

// oggFile is what a pass over an Ogg file's pages finds.
type oggFile struct {
	// headers holds the first three packets.
	headers [][]byte
	// first and last are the positions, in frames, at which the first and the last page of sound end.
	first, last int64
}

// scanOgg checks every page of the first stream, which takes far less time than decoding it.
func scanOgg(data []byte) (oggFile, error) {
	var file oggFile
	var packet []byte
	for first := true; len(data) > 0; first = false {
		page, rest, err := cutPage(data)
		if err != nil {
			return file, err
		}
		data = rest
		if page.position > 0 {
			file.last = page.position
			if file.first == 0 {
				file.first = page.position
			}
		}
		// The decoder would pass over such a packet, and take others for the headers than those that are checked.
		if first && page.flags&continuedPacket != 0 {
			return file, damaged("its start is missing")
		}
		for _, size := range page.segments {
			if len(file.headers) == 3 {
				break
			}
			packet = append(packet, page.body[:size]...)
			page.body = page.body[size:]
			if size < 255 { // a shorter segment ends its packet
				file.headers = append(file.headers, packet)
				packet = nil
			}
		}
		if page.flags&lastPage != 0 && len(file.headers) == 3 {
			break
		}
	}
	return file, nil
}

type oggPage struct {
	flags    byte
	position int64
	// segments holds the sizes of the pieces of body.
	segments, body []byte
}

// The flags of a page.
const (
	continuedPacket = 1
	lastPage        = 4
)

func cutPage(data []byte) (page oggPage, rest []byte, err error) {
	const flagsAt, positionAt, checksumAt, headerSize = 5, 6, 22, 27
	if len(data) < headerSize || len(data) < headerSize+int(data[headerSize-1]) {
		return page, nil, damaged("it is cut short")
	}
	page.flags = data[flagsAt]
	page.position = int64(binary.LittleEndian.Uint64(data[positionAt:]))
	page.segments = data[headerSize:][:data[headerSize-1]]
	end := headerSize + len(page.segments)
	for _, size := range page.segments {
		end += int(size)
	}
	if end > len(data) {
		return page, nil, damaged("it is cut short")
	}
	page.body = data[headerSize+len(page.segments) : end]
	if oggChecksum(data[:checksumAt], make([]byte, 4), data[checksumAt+4:end]) != binary.LittleEndian.Uint32(data[checksumAt:]) {
		return page, nil, damaged("a page's checksum is wrong")
	}
	return page, data[end:], nil
}

// oggChecksum is a CRC that takes the high bit first, which hash/crc32 does not offer.
func oggChecksum(parts ...[]byte) (sum uint32) {
	for _, part := range parts {
		for _, b := range part {
			sum = sum<<8 ^ oggChecksumTable[byte(sum>>24)^b]
		}
	}
	return sum
}

var oggChecksumTable = func() (table [256]uint32) {
	const polynomial = 0x04c11db7
	for i := range table {
		sum := uint32(i) << 24
		for range 8 {
			sum = sum<<1 ^ sum>>31*polynomial
		}
		table[i] = sum
	}
	return table
}()
