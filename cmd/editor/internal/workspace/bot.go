package workspace

import (
	"context"

	"raysmith/cmd/editor/internal/play"
	"raysmith/pkg/engine"
	"raysmith/pkg/engine/bot"
)

// Bot runs the bot in the background, one job at a time.
type Bot struct {
	host       Host
	recordings *Recordings
	// lastSeed is the highest that has been used, so that each run plays differently.
	lastSeed uint64
	// cancel is nil while no job runs.
	cancel   context.CancelFunc
	progress float64
}

// Running reports whether a job is under way.
func (b *Bot) Running() bool { return b.cancel != nil }

// Progress is the share of the job that is done.
func (b *Bot) Progress() float64 { return b.progress }

// Cancel stops the job, if there is one.
func (b *Bot) Cancel() {
	if b.Running() {
		b.cancel()
	}
}

// Run has the bot play a level once or, where seeds is above 0, so many seeds at each
// difficulty. The level gets its report and its recordings. No job may be running.
func (b *Bot) Run(l *Level, options engine.Options, seeds int) {
	snapshot := l.snapshot()
	player := bot.New(snapshot.Level, l.Doc.Library(), snapshot.Name)
	options.Seed = b.lastSeed + 1
	b.lastSeed += uint64(max(seeds, 1))
	ctx, cancel := context.WithCancel(context.Background())
	b.cancel = cancel
	progressed := func(share float64) {
		b.host.Later(func() {
			b.progress = share
			b.host.Sync()
		})
	}
	go func() {
		report, recordings := play.Bot(ctx, player, options, seeds, progressed)
		b.host.Later(func() {
			cancel()
			b.cancel = nil
			b.progress = 0
			l.BotReport = report
			b.recordings.add(l, "Bot", recordings...)
			b.host.Sync()
		})
	}()
}
