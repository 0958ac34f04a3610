package webgame

import (
	"encoding/binary"
	"errors"
	"slices"
)

var errNotGoWasm = errors.New("the WebAssembly is not laid out as Go's linker writes it")

// The bytes of WebAssembly's binary format that joinSegments needs.
const (
	headerBytes = 8
	dataSection = 11
	opI32Const  = 0x41
	opEnd       = 0x0b
)

// joinSegments returns a module whose data is one segment. Go's linker cuts the data into some
// 100,000 to leave out zeros, but their addresses compress far worse than the zeros do.
func joinSegments(wasm []byte) ([]byte, error) {
	r := reader{rest: wasm}
	out := slices.Clone(r.bytes(headerBytes))
	for len(r.rest) > 0 {
		id := r.number()
		section := r.bytes(r.number())
		if id == dataSection {
			memory, ok := initialMemory(section)
			if !ok {
				return nil, errNotGoWasm
			}
			const one, memoryIndex, address = 1, 0, 0
			section = binary.AppendUvarint([]byte{one, memoryIndex, opI32Const, address, opEnd}, uint64(len(memory)))
			section = append(section, memory...)
		}
		out = binary.AppendUvarint(append(out, byte(id)), uint64(len(section)))
		out = append(out, section...)
	}
	if r.failed {
		return nil, errNotGoWasm
	}
	return out, nil
}

// initialMemory returns what a data section puts in memory, from address 0.
func initialMemory(section []byte) (memory []byte, ok bool) {
	r := reader{rest: section}
	for range r.number() {
		if r.number() != 0 || r.number() != opI32Const {
			return nil, false
		}
		address := r.number() // signed, but never negative
		if r.number() != opEnd {
			return nil, false
		}
		data := r.bytes(r.number())
		memory = append(memory, make([]byte, max(0, address+len(data)-len(memory)))...)
		copy(memory[address:], data)
	}
	return memory, !r.failed
}

// reader takes values off the front of some bytes. Once it has failed, it gives zeros.
type reader struct {
	rest   []byte
	failed bool
}

func (r *reader) number() int {
	n, size := binary.Uvarint(r.rest)
	if size <= 0 || n >= 1<<31 {
		*r = reader{failed: true}
		return 0
	}
	r.rest = r.rest[size:]
	return int(n)
}

func (r *reader) bytes(n int) []byte {
	if n > len(r.rest) {
		*r = reader{failed: true}
		return nil
	}
	taken := r.rest[:n]
	r.rest = r.rest[n:]
	return taken
}
