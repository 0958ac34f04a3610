package tiled

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"compress/zlib"
	"encoding/base64"
	"encoding/binary"
	"fmt"
	"image"
	"io"
	"iter"
	"strconv"
	"strings"

	"github.com/klauspost/compress/zstd"

	"raysmith/pkg/level"
	"raysmith/pkg/level/convert/internal/draft"
)

// gid is a tile's number across all tilesets, under flags that flip it. 0 is no tile.
type gid uint32

const (
	flipX        gid = 1 << 31
	flipY        gid = 1 << 30
	flipDiagonal gid = 1 << 29
	// flags has one more bit, which only hexagonal maps use but which others may carry.
	flags gid = 0xf << 28
)

func (g gid) plain() gid { return g &^ flags }

// block is a rectangle of a layer's tiles.
type block struct {
	bounds image.Rectangle
	gids   []gid
}

// cells yields the cells that have a tile.
func (l *layer) cells() iter.Seq2[image.Point, gid] {
	return func(yield func(image.Point, gid) bool) {
		for _, b := range l.blocks {
			for i, g := range b.gids {
				if g.plain() != 0 && !yield(b.bounds.Min.Add(image.Pt(i%b.bounds.Dx(), i/b.bounds.Dx())), g) {
					return
				}
			}
		}
	}
}

// maxTiles bounds what all layers together may decompress to.
const maxTiles = level.MaxFileBytes / 4

// decode fills in a tile layer's blocks.
func (r *reader) decode(l *layer) error {
	chunks := append(l.Chunks, l.Data.Chunks...)
	if len(chunks) == 0 && (!r.Infinite || strings.TrimSpace(l.Data.Text) != "") {
		chunks = []*chunk{{Width: cmp.Or(l.Width, r.Width), Height: cmp.Or(l.Height, r.Height), Text: l.Data.Text, Tiles: l.Data.Tiles}}
	}
	for _, c := range present(chunks) {
		if err := draft.CheckSize(c.Width, c.Height); err != nil {
			return err
		}
		r.tiles += c.Width * c.Height
		if r.tiles > maxTiles {
			return fmt.Errorf("the layers unpack to more than the limit of %d MiB", level.MaxFileBytes>>20)
		}
		d := data{Encoding: cmp.Or(c.Data.Encoding, l.Data.Encoding), Compression: cmp.Or(l.Compression, l.Data.Compression),
			Text: cmp.Or(c.Data.Text, c.Text), Tiles: c.Tiles}
		gids, err := d.gids(c.Width * c.Height)
		switch {
		case err != nil:
			return err
		case len(gids) > c.Width*c.Height:
			return fmt.Errorf("it has more tiles than its %d×%d cells", c.Width, c.Height)
		case len(gids) < c.Width*c.Height:
			return fmt.Errorf("it has only %d tiles for its %d×%d cells", len(gids), c.Width, c.Height)
		}
		l.blocks = append(l.blocks, block{image.Rect(0, 0, c.Width, c.Height).Add(image.Pt(int(c.X), int(c.Y))), gids})
	}
	return nil
}

// gids decodes the tiles, but stops once there are more than want.
func (d *data) gids(want int) ([]gid, error) {
	gids := make([]gid, 0, want)
	switch strings.ToLower(d.Encoding) {
	case "":
		for _, t := range d.Tiles {
			gids = append(gids, t.GID)
		}
	case "csv":
		for field := range strings.FieldsFuncSeq(d.Text, func(r rune) bool { return r == ',' || r <= ' ' }) {
			n, err := strconv.ParseUint(field, 10, 32)
			if err != nil {
				return nil, fmt.Errorf("%.20q is not a tile's number", field)
			}
			gids = append(gids, gid(n))
			if len(gids) > want {
				break
			}
		}
	case "base64":
		raw, err := d.bytes(4*want + 4)
		if err != nil {
			return nil, err
		}
		for ; len(raw) >= 4; raw = raw[4:] {
			gids = append(gids, gid(binary.LittleEndian.Uint32(raw)))
		}
	default:
		return nil, fmt.Errorf("%.20q is not an encoding of Tiled's", d.Encoding)
	}
	return gids, nil
}

// bytes decodes and decompresses up to limit bytes.
func (d *data) bytes(limit int) ([]byte, error) {
	packed, err := base64.StdEncoding.DecodeString(strings.Join(strings.Fields(d.Text), ""))
	if err != nil {
		return nil, fmt.Errorf("its data is damaged: %w", err)
	}
	var from io.Reader = bytes.NewReader(packed)
	switch strings.ToLower(d.Compression) {
	case "":
	case "gzip":
		from, err = gzip.NewReader(from)
	case "zlib":
		from, err = zlib.NewReader(from)
	case "zstd":
		var z *zstd.Decoder
		if z, err = zstd.NewReader(from, zstd.WithDecoderConcurrency(1), zstd.WithDecoderMaxMemory(level.MaxFileBytes)); err == nil {
			defer z.Close()
			from = z
		}
	default:
		return nil, fmt.Errorf("%.20q is not a compression of Tiled's", d.Compression)
	}
	var raw []byte
	if err == nil {
		raw, err = io.ReadAll(io.LimitReader(from, int64(limit)))
	}
	if err != nil {
		return nil, fmt.Errorf("its %s data is damaged: %w", d.Compression, err)
	}
	return raw, nil
}
