package panel

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"raysmith/cmd/editor/internal/ui/command"
	"raysmith/cmd/editor/internal/ui/control"
	"raysmith/cmd/editor/internal/ui/style"
	"raysmith/cmd/editor/internal/workspace"
	"raysmith/pkg/engine"
	"raysmith/pkg/engine/playtest"
)

// replayBar plays, pauses and seeks the one recording that is chosen.
type replayBar struct {
	content     *fyne.Container
	playback    *workspace.Playback
	toggle      *control.Button
	slider      *control.Slider
	clock, note *control.Text
}

func newReplayBar(commands *command.Set, playback *workspace.Playback) *replayBar {
	b := &replayBar{
		playback: playback,
		toggle:   commands.Button(command.Replay),
		slider:   control.NewSlider(0, 1, 0.0005, func(share float64, _ bool) { playback.SeekShare(share) }),
		clock:    control.NewText("", theme.ColorNameForeground),
		note:     control.NewText("The level is not as it was played, so the replay only follows the trail.", theme.ColorNameWarning),
	}
	b.clock.Width = 84
	b.clock.Align = fyne.TextAlignCenter
	buttons := container.NewHBox(b.toggle, commands.Button(command.EndReplay))
	b.content = container.NewVBox(widget.NewSeparator(), control.Inset(b.note, 6, 0), container.NewBorder(nil, nil, buttons, b.clock, b.slider))
	b.content.Hide()
	playback.OnSeek = b.showTime
	return b
}

func (b *replayBar) sync(l *workspace.Level) {
	control.SetVisible(b.content, len(l.Scene.Recordings) == 1)
	icon := style.Play
	if b.playback.Replaying() {
		icon = style.Pause
	}
	if icon != b.toggle.Icon {
		b.toggle.Icon = icon
		b.toggle.Refresh()
	}
	b.showTime(l)
}

func (b *replayBar) showTime(l *workspace.Level) {
	if len(l.Scene.Recordings) != 1 {
		return
	}
	r := l.Scene.Recordings[0]
	now := 0.0
	levelDiffers := r.Edited || r.Hash != l.Findings.Hash
	if replay := b.playback.Replay(); replay != nil {
		now, _ = replay.Seconds()
		levelDiffers = replay.Misfit != nil
	}
	control.SetVisible(b.note, levelDiffers)
	b.clock.Set(minutes(now)+" / "+minutes(lengthOf(r)), theme.ColorNameForeground)
	b.slider.Display(now / max(lengthOf(r), 0.01))
}

// lengthOf is in seconds.
func lengthOf(r *playtest.Recording) float64 { return float64(r.Ticks) / engine.TicksPerSecond }

func minutes(seconds float64) string { return fmt.Sprintf("%d:%02d", int(seconds)/60, int(seconds)%60) }
