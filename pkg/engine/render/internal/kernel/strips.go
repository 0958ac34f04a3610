package kernel

// Lanes is how many neighbouring screen columns are drawn together.
const Lanes = 8

// Strips is one upright run of texels for each of Lanes screen columns. The
// assembly relies on the order of the fields.
type Strips struct {
	// A strip covers Rows screen rows from Top.
	Top, Rows [Lanes]int32
	// Row y shows the texel at Base + (V + y×Step)>>16, in arithmetic that wraps round.
	V, Step, Base [Lanes]uint32
	// The texel is multiplied by a Light, kept here in halves, and then Add is added.
	LightLow, LightHigh, Add [Lanes]uint32
}

// Texel returns what a lane shows in row y, which it must cover.
func (s *Strips) Texel(atlas []uint32, lane, y int) uint32 {
	return atlas[s.Base[lane]+(s.V[lane]+uint32(y)*s.Step[lane])>>16]
}

// Draw draws the rows from y0 up to y1 of the first few lanes. dst starts at
// the first lane's row 0. With blend, alpha lets what is in dst show through.
func (s *Strips) Draw(dst []uint32, stride int, atlas []uint32, lanes, y0, y1 int, blend bool) {
	if y0 >= y1 {
		return
	}
	if Vector && lanes == Lanes {
		_ = dst[(y1-1)*stride+Lanes-1]
		if blend {
			blendStrips(&dst[y0*stride], stride, &atlas[0], s, y0, y1-y0)
		} else {
			drawStrips(&dst[y0*stride], stride, &atlas[0], s, y0, y1-y0)
		}
		return
	}
	for lane := range lanes {
		light, add := Light(s.LightLow[lane])|Light(s.LightHigh[lane])<<32, Spread(s.Add[lane])
		top, bottom := max(y0, int(s.Top[lane])), min(y1, int(s.Top[lane]+s.Rows[lane]))
		column, step := atlas[s.Base[lane]:], s.Step[lane]
		v := s.V[lane] + uint32(top)*step
		var last, shaded uint32 // a magnified texel is shaded once
		for at := top*stride + lane; at < bottom*stride; at, v = at+stride, v+step {
			switch texel := column[v>>16]; {
			case blend && texel == 0:
			case blend:
				lit := light.Times(texel)
				cover := lit>>48 + lit>>55
				dst[at] = (lit + (add*cover+Spread(dst[at])*(Unit-cover))>>8&Bytes).Saturate().Gather()
			default:
				if texel != last || shaded == 0 {
					last, shaded = texel, (light.Times(texel) + add).Saturate().Gather()
				}
				dst[at] = shaded
			}
		}
	}
}
