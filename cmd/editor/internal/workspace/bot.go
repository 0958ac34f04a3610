package workspace

import (
	"context"
	"fmt"

	"raysmith/cmd/editor/internal/play"
	"raysmith/pkg/engine"
	"raysmith/pkg/engine/bot"
	"raysmith/pkg/engine/check"
	"raysmith/pkg/engine/playtest"
)

// Bot runs the bot in the background, one job at a time.
type Bot struct {
	host       Host
	levels     *Levels
	recordings *Recordings
	kit        *PlayerKit
	// runJob is play.BotJob.Run, except in tests.
	runJob func(play.BotJob, context.Context) ([]string, []*playtest.Recording)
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
	game := b.levels.snapshotGame(l)
	entry := b.kit.entry(game)
	library := l.Doc.Library()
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
		var report []string
		var recordings []*playtest.Recording
		failure := catchBotPanic(func() {
			player := bot.New(game.Level.Level, library, game.Name)
			report, recordings = b.runJob(play.BotJob{Player: player, Options: options, Seeds: seeds, Equip: entry.equip, Progress: progressed}, ctx)
		})
		b.host.Later(func() {
			cancel()
			b.cancel = nil
			b.progress = 0
			l.BotReport = report
			if failure != nil {
				l.BotReport = []string{failure.Message}
				l.addFailure(*failure)
			}
			b.recordings.add(l, "Bot", recordings...)
			b.host.Sync()
		})
	}()
}

// catchBotPanic calls f, and returns its panic as a problem, or nil.
func catchBotPanic(f func()) (failure *check.Problem) {
	defer func() {
		if cause := recover(); cause != nil {
			failure = new(check.Failure("the bot", fmt.Sprint(cause)))
		}
	}()
	f()
	return nil
}
