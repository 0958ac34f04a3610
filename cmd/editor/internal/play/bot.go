package play

import (
	"context"

	"raysmith/pkg/engine"
	"raysmith/pkg/engine/bot"
	"raysmith/pkg/engine/playtest"
)

// Bot has a bot play once or, where seeds is above 0, so many seeds at each difficulty. It returns its report, in lines, and its recordings.
func Bot(ctx context.Context, player *bot.Player, options engine.Options, seeds int, progress func(share float64)) (lines []string, recordings []*playtest.Recording) {
	cancelled := []string{"the bot was stopped"}
	if seeds == 0 {
		result, err := player.Play(ctx, options)
		if err != nil {
			return cancelled, nil
		}
		return []string{result.String()}, []*playtest.Recording{result.Recording}
	}
	rates, err := player.Rates(ctx, options, seeds, func(done, of int) { progress(float64(done) / float64(of)) })
	if err != nil {
		return cancelled, nil
	}
	for _, rate := range rates {
		lines = append(lines, rate.String())
		for _, result := range rate.Results {
			recordings = append(recordings, result.Recording)
		}
	}
	return lines, recordings
}
