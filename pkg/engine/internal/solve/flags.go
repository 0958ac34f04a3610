package solve

import (
	"bytes"
	"iter"
	"math/bits"
	"strings"
)

// flag stands for something that, once done, keeps some gates open.
type flag int32

// flags is a set of flags, a bit for each. It has no zero bytes at its end, so equal sets are equal strings.
type flags string

func (s flags) has(f flag) bool { return int(f/8) < len(s) && s[f/8]>>(f%8)&1 != 0 }

func (s flags) with(f flag) flags {
	if s.has(f) {
		return s
	}
	return s.union(flags(strings.Repeat("\x00", int(f/8)) + string([]byte{1 << (f % 8)})))
}

func (s flags) union(t flags) flags {
	if len(s) < len(t) {
		s, t = t, s
	}
	if t.within(s) {
		return s
	}
	both := []byte(s)
	for i := range len(t) {
		both[i] |= t[i]
	}
	return flags(both)
}

// within reports whether t has all of s.
func (s flags) within(t flags) bool {
	if len(s) > len(t) {
		return false
	}
	for i := range len(s) {
		if s[i]&^t[i] != 0 {
			return false
		}
	}
	return true
}

func (s flags) count() (n int) {
	for i := range len(s) {
		n += bits.OnesCount8(s[i])
	}
	return n
}

// all yields the flags in order.
func (s flags) all() iter.Seq[flag] {
	return func(yield func(flag) bool) {
		for i := range len(s) {
			for rest := s[i]; rest != 0; rest &= rest - 1 {
				if !yield(flag(8*i + bits.TrailingZeros8(rest))) {
					return
				}
			}
		}
	}
}

// without returns those of s that t lacks.
func (s flags) without(t flags) flags {
	rest := []byte(s)
	for i := range min(len(s), len(t)) {
		rest[i] &^= t[i]
	}
	return flags(bytes.TrimRight(rest, "\x00"))
}
