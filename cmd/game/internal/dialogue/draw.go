package dialogue

import (
	"fmt"
	"image"
	"strconv"
	"strings"

	"raysmith/cmd/game/internal/menu"
	"raysmith/cmd/game/internal/paint"
)

const (
	widest, margin, padding = 880, 22, 16
	speakerHeight           = 34
	footerHeight            = 30
	// numberWidth is the room for an answer's number key.
	numberWidth = 48
	mostLines   = 7
)

var (
	speech  = paint.Style{Size: 23, Color: paint.Ivory}
	speaker = paint.Style{Size: 22, Spacing: 0.05, Bold: true, Bronze: true, Color: paint.Gold}
	reply   = paint.Style{Size: 21, Color: paint.Ivory.Mix(paint.Ash, 0.45)}
	footer  = paint.Style{Size: 17, Color: paint.Ash}
)

// Draw puts the box at the foot of the window. portrait may be nil. hint says how to turn a page.
func (b *Box) Draw(c *paint.Canvas, portrait *image.RGBA, hint string) {
	width := min(widest, c.Bounds.W-2*margin) - 2*padding
	room := c.Bounds.H - 2*margin - 2*padding - footerHeight - 64 // the items show above it
	var side, indent, heading float64
	if portrait != nil {
		side = min(132, width/4, room/3)
		indent = side + padding
	}
	if b.said.Speaker != "" {
		heading = speakerHeight
	}
	textRoom := room
	if b.Asks() {
		textRoom = room / 2
	}
	lines := b.currentPart(c.Wrap(strings.TrimSpace(b.said.Text), width-indent, speech), int((textRoom-heading)/speech.Leading()))
	upper := max(side, heading+float64(len(lines))*speech.Leading())
	answers, lower := b.visibleAnswers(c, width, room-upper)
	b.words = countWords(lines)

	height := upper + lower + footerHeight
	inside := paint.Box((c.Bounds.W-width)/2, c.Bounds.H-margin-padding-height, width, height)
	c.Panel(inside.Inset(-padding, -padding))
	if portrait != nil {
		frame := paint.Box(inside.X, inside.Y, side, side)
		c.Fill(frame, paint.White.Fade(0.07))
		c.Icon(portrait, frame.Inset(4, 4), paint.White)
	}
	c.Text(b.said.Speaker, paint.Box(inside.X+indent, inside.Y-4, width-indent, heading), speaker)
	c.Lines(lines, paint.Box(inside.X+indent, inside.Y+heading, width-indent, upper-heading), speech)
	b.drawAnswers(c, answers, paint.Box(inside.X, inside.Y+upper+padding/2, width, 0))
	b.drawFooter(c, paint.Box(inside.X, inside.Bottom()-footerHeight+padding/2, width, footerHeight), hint)
}

// currentPart splits a page into even parts of at most some lines.
func (b *Box) currentPart(lines []string, most int) []string {
	most = max(1, min(most, mostLines))
	b.parts = max(1, (len(lines)+most-1)/most)
	b.part = min(b.part, b.parts-1)
	return lines[b.part*len(lines)/b.parts : (b.part+1)*len(lines)/b.parts]
}

func answerHeight(c *paint.Canvas, lines []string) float64 {
	return max(menu.RowHeight(c), float64(len(lines))*reply.Leading()+10)
}

// visibleAnswers returns the wrapped answers that fit in some room, scrolled so that the current one is among them, and their height.
func (b *Box) visibleAnswers(c *paint.Canvas, width, room float64) (answers [][]string, height float64) {
	if !b.Asks() || !b.onLastPart() {
		return nil, 0
	}
	b.first = min(b.first, b.at)
	height = padding / 2
	for i := b.first; i < len(b.said.Choices); i++ {
		lines := c.Wrap(b.said.Choices[i], width-numberWidth-padding, reply)
		if fit := max(1, int((room-padding-10)/reply.Leading())); len(lines) > fit {
			lines = append(lines[:fit-1:fit-1], strings.Join(lines[fit-1:], " ")) // which is cut short as it is drawn
		}
		if i > b.at && height+answerHeight(c, lines) > room {
			break
		}
		answers = append(answers, lines)
		height += answerHeight(c, lines)
		for height > room && len(answers) > 1 {
			height -= answerHeight(c, answers[0])
			answers = answers[1:]
			b.first++
		}
	}
	return answers, height
}

func (b *Box) drawAnswers(c *paint.Canvas, answers [][]string, row paint.Rect) {
	b.rows = b.rows[:0]
	for i, lines := range answers {
		row.H = answerHeight(c, lines)
		style := reply
		if b.first+i == b.at {
			style.Color = paint.Gold.Mix(paint.White, 0.3)
			menu.Highlight(c, row.Inset(0, 2), paint.Left)
		}
		text := paint.Around(row.Center(), row.W, float64(len(lines))*style.Leading())
		c.Text(strconv.Itoa(b.first+i+1), paint.Box(row.X+4, text.Y, numberWidth-8, style.Leading()), style.In(paint.Gold).At(paint.Middle))
		c.Lines(lines, paint.Box(row.X+numberWidth, text.Y, row.W-numberWidth-padding, text.H), style)
		b.rows = append(b.rows, row)
		b.words += countWords(lines)
		row.Y = row.Bottom()
	}
}

// drawFooter shows the page's number, and how to go on or that there are more answers.
func (b *Box) drawFooter(c *paint.Canvas, row paint.Rect, hint string) {
	if b.said.Pages > 1 {
		c.Text(fmt.Sprintf("%d / %d", b.said.Page, b.said.Pages), row, footer)
	}
	b.up, b.down = paint.Rect{}, paint.Rect{}
	if len(b.rows) == 0 {
		c.Text(hint, row, footer.In(paint.Gold).At(paint.Right))
		return
	}
	button := func(fromRight, degrees float64) paint.Rect {
		box := paint.Box(row.Right()-fromRight, row.Y, 80, row.H+margin)
		c.Shape(paint.Arrow, paint.Point{X: box.Center().X, Y: row.Center().Y}, 14, degrees, paint.Gold)
		return box
	}
	if b.first > 0 {
		b.up = button(160, -90)
	}
	if b.first+len(b.rows) < len(b.said.Choices) {
		b.down = button(80, 90)
	}
}
