package webgame

import (
	"bytes"
	"errors"
	"os"
	"slices"
	"testing"
)

func TestSegmentsAreJoinedAndOtherSectionsStay(t *testing.T) {
	header, other := []byte("\x00asm\x01\x00\x00\x00"), []byte{0, 2, 1, 'x'}
	data := []byte{dataSection, 14, 2, 0, opI32Const, 5, opEnd, 1, 9, 0, opI32Const, 1, opEnd, 2, 7, 8}
	want := []byte{dataSection, 12, 1, 0, opI32Const, 0, opEnd, 6, 0, 7, 8, 0, 0, 9}
	wasm := slices.Concat(header, data, other)
	if got, err := joinSegments(wasm); err != nil || !bytes.Equal(got, slices.Concat(header, want, other)) {
		t.Errorf("got %v, %v", got, err)
	}
	if _, err := joinSegments(wasm[:15]); !errors.Is(err, errNotGoWasm) {
		t.Errorf("cut off, it gave %v", err)
	}
}

func TestAPackedProgramDescribesItself(t *testing.T) {
	for _, vector := range []bool{false, true} {
		packed, _ := Pack(make([]byte, 1234), vector)
		if info, err := Describe(packed); err != nil || info.Vector != vector || info.Bytes != 1234 {
			t.Errorf("got %+v, %v", info, err)
		}
	}
}

func TestTheInstalledGoServesWhereTheNewerCantBeHad(t *testing.T) {
	t.Setenv("GOPROXY", "off")
	t.Setenv("GOMODCACHE", t.TempDir())
	toolchain, err := FindToolchain(t.Context(), ".")
	if err == nil && toolchain.Vector {
		t.Skip(VectorGo + " is installed")
	}
	if _, missing := os.Stat(toolchain.Loader()); err != nil || missing != nil {
		t.Errorf("got %+v, %v", toolchain, err)
	}
}
