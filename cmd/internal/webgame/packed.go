package webgame

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"strings"
)

// Info is what a packed program says of itself, in the comment and the trailer of its gzip file.
type Info struct {
	// Vector says that it uses WebAssembly's vector instructions.
	Vector bool
	// Bytes is its size when it is unpacked.
	Bytes int

	// hash tells whether a program needs to be packed again.
	hash string
}

const vectorMark = " simd"

func hashOf(wasm []byte) string { return fmt.Sprintf("%x", sha256.Sum256(wasm)) }

// Pack compresses a program, which takes seconds.
func Pack(wasm []byte, vector bool) ([]byte, error) {
	var out bytes.Buffer
	w, err := gzip.NewWriterLevel(&out, gzip.BestCompression)
	if err != nil {
		return nil, err
	}
	w.Comment = hashOf(wasm)
	if vector {
		w.Comment += vectorMark
	}
	if _, err := w.Write(wasm); err != nil {
		return nil, err
	}
	err = w.Close()
	return out.Bytes(), err
}

// Describe reads what Pack returned, without unpacking it.
func Describe(packed []byte) (Info, error) {
	r, err := gzip.NewReader(bytes.NewReader(packed))
	if err != nil {
		return Info{}, fmt.Errorf("the web game is damaged: %w", err)
	}
	hash, vector := strings.CutSuffix(r.Comment, vectorMark)
	size := binary.LittleEndian.Uint32(packed[len(packed)-4:])
	return Info{Vector: vector, Bytes: int(size), hash: hash}, nil
}
