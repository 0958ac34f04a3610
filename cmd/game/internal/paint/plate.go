package paint

// Rim is the width of a Panel's frame.
const Rim = 10

var (
	steel    = Color{0.33, 0.36, 0.42, 1}
	steelLit = Color{0.6, 0.64, 0.7, 1}
	steelDim = Color{0.1, 0.11, 0.14, 1}
)

// Plate draws a raised piece of steel.
func (c *Canvas) Plate(r Rect) {
	c.Outline(r, 2, Black.Fade(0.8))
	c.FadeDown(r, steel, steel.Mix(steelDim, 0.55))
	c.bevel(r, steelLit, steelDim)
}

// Well draws a dark hollow in a Plate.
func (c *Canvas) Well(r Rect) {
	c.FadeDown(r, Night, Night.Mix(steel, 0.16))
	c.bevel(r.Inset(-2, -2), steelDim, steel.Mix(steelLit, 0.4))
}

// Panel draws a dark field in a riveted frame, which lies outside it.
func (c *Canvas) Panel(r Rect) {
	frame := r.Inset(-Rim, -Rim)
	c.Plate(frame)
	c.Well(r)
	for _, x := range [...]float64{frame.X + Rim/2 + 1, frame.Right() - Rim/2 - 1} {
		for _, y := range [...]float64{frame.Y + Rim/2 + 1, frame.Bottom() - Rim/2 - 1} {
			c.Shape(Disc, Point{x + 0.7, y + 0.7}, 3.4, 0, Black)
			c.Shape(Disc, Point{x, y}, 2.8, 0, Gold.Mix(steelLit, 0.4))
		}
	}
}

// bevel lines the inside of a rectangle: one colour along the top and the left, another along the rest.
func (c *Canvas) bevel(r Rect, near, far Color) {
	const width = 2
	c.Fill(Rect{r.X, r.Y, r.W, width}, near)
	c.Fill(Rect{r.X, r.Y, width, r.H}, near)
	c.Fill(Rect{r.X, r.Bottom() - width, r.W, width}, far)
	c.Fill(Rect{r.Right() - width, r.Y, width, r.H}, far)
}

// RoundButton draws one for a finger, which lets the world show through.
func (c *Canvas) RoundButton(at Point, radius float64, label string, ink Color) {
	c.Shape(face, at, radius, 0, Night.Fade(0.55*ink.A))
	c.Shape(ring, at, radius, 0, ink)
	style := Style{Size: radius * 0.5, Bold: true, Color: ink, Align: Middle}
	box := Around(at, 2*radius, 2*radius)
	c.Text(label, box, c.Fitted(label, 1.7*radius, style))
}
