package play

import (
	"context"

	"raysmith/pkg/engine"
	"raysmith/pkg/engine/bot"
	"raysmith/pkg/engine/playtest"
	"raysmith/pkg/level"
)

// BotJob is a bot's work on one level: one play or, where Seeds is above 0, so many at each difficulty.
type BotJob struct {
	Player  *bot.Player
	Options engine.Options
	Seeds   int
	// Equip, if set, gives the player a kit, which may depend on the difficulty. Its note, unless empty, is for the report.
	Equip func(context.Context, engine.Options) (equipped engine.Options, note string)
	// Progress is told after each of several plays what share is done.
	Progress func(share float64)
}

func (j BotJob) equip(ctx context.Context, options engine.Options) (engine.Options, string) {
	if j.Equip == nil {
		return options, ""
	}
	return j.Equip(ctx, options)
}

// Run returns the bot's report, in lines, and its recordings.
func (j BotJob) Run(ctx context.Context) (lines []string, recordings []*playtest.Recording) {
	play := j.playOnce
	if j.Seeds > 0 {
		play = j.rate
	}
	lines, recordings, err := play(ctx)
	if err != nil {
		return []string{"the bot was stopped"}, nil
	}
	return lines, recordings
}

func (j BotJob) playOnce(ctx context.Context) ([]string, []*playtest.Recording, error) {
	options, note := j.equip(ctx, j.Options)
	result, err := j.Player.Play(ctx, options)
	if err != nil {
		return nil, nil, err
	}
	return withNote([]string{result.String()}, note), []*playtest.Recording{result.Recording}, nil
}

func (j BotJob) rate(ctx context.Context) (lines []string, recordings []*playtest.Recording, err error) {
	difficulties := level.Difficulties()
	done := 0
	played := func() {
		done++
		j.Progress(float64(done) / float64(j.Seeds*len(difficulties)))
	}
	for _, difficulty := range difficulties {
		j.Options.Difficulty = difficulty
		options, note := j.equip(ctx, j.Options)
		rate, err := j.Player.Rate(ctx, options, j.Seeds, played)
		if err != nil {
			return nil, nil, err
		}
		line := rate.String()
		if note != "" {
			line += "; " + note
		}
		lines = append(lines, line)
		for _, result := range rate.Results {
			recordings = append(recordings, result.Recording)
		}
	}
	return lines, recordings, nil
}

func withNote(lines []string, note string) []string {
	if note == "" {
		return lines
	}
	return append(lines, note)
}
