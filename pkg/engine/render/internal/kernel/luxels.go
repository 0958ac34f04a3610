package kernel

// The light on the ground is sampled at luxels, which are kept in square blocks.
const (
	// BlockBits is the logarithm of the luxels along a block.
	BlockBits = 6
	// BlockSide has one more, before the block's own, so that blending never needs a second block.
	BlockSide = 1<<BlockBits + 1
	// PlaceBits is the fraction bits of a place, which is in luxels from the first block's first sample.
	PlaceBits = 24

	blockShift = PlaceBits + BlockBits
	within     = 1<<BlockBits - 1
)

// Block holds lights as pixels in which 128 is full light. A nil one is dark.
type Block [BlockSide * BlockSide]uint32

// Blend mixes the four samples round a place, on the scale of Shade's knots.
func (b *Block) Blend(x, y int64) Light {
	if b == nil {
		return 0
	}
	i := y>>PlaceBits&within*BlockSide + x>>PlaceBits&within
	fx, fy := Light(uint8(x>>(PlaceBits-8))), Light(uint8(y>>(PlaceBits-8)))
	north := (Spread(b[i])*(256-fx) + Spread(b[i+1])*fx) >> 8 & Bytes
	south := (Spread(b[i+BlockSide])*(256-fx) + Spread(b[i+BlockSide+1])*fx) >> 8 & Bytes
	return (north*(256-fy) + south*fy) >> 6 & 0x03ff03ff03ff
}

// Blocks is a grid of blocks, row by row. The assembly relies on the order of the fields.
type Blocks struct {
	Grid          []*Block
	Width, Height uint64
}

// At blends the light at any place.
func (g *Blocks) At(x, y int64) Light {
	bx, by := uint64(x)>>blockShift, uint64(y)>>blockShift
	if bx >= g.Width || by >= g.Height {
		return 0
	}
	return g.Grid[by*g.Width+bx].Blend(x, y)
}

// Along fills knots with the light at evenly spaced places, plus ambient, whose lanes must be below 2¹⁵.
func (g *Blocks) Along(knots []Light, x, y, dx, dy int64, ambient Light) {
	if _ = g.Grid[:g.Width*g.Height]; Vector && len(knots) > 0 {
		blendAlong(&knots[0], len(knots), g, x, y, dx, dy, ambient)
		return
	}
	g.along(knots, x, y, dx, dy, ambient)
}

func (g *Blocks) along(knots []Light, x, y, dx, dy int64, ambient Light) {
	for i := range knots {
		knots[i] = ambient + g.At(x, y)
		x, y = x+dx, y+dy
	}
}
