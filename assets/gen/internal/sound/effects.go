// Package sound synthesises the built-in sounds and tunes.
package sound

import (
	"maps"

	"raysmith/assets/gen/internal/synth"
)

// The loudness of an effect's loudest tenth of a second, of a discreet one's, and of a tune's loudest three seconds.
const loud, discreet, background = 0.25, 0.125, 0.15

// faint is the loudness of a footstep, which is heard all the time.
const faint = 0.05

// Files returns every sound by its path in the assets folder.
func Files() map[string]synth.Wave {
	files := map[string]synth.Wave{}
	add := func(loudness float64, effects map[string]wave) {
		for name, w := range effects {
			files["sounds/"+name+".wav"] = w.High(35).Level(loudness, 0.1).Trim().Swell(0.001, 0.01)
		}
	}
	add(loud, weapons())
	add(loud, voices())
	add(loud, machinery())
	add(loud, rewards())
	add(discreet, touches())
	add(loud, frights())
	add(discreet, murmurs())
	add(faint, footsteps())
	for name, w := range loops() {
		files["sounds/"+name+".wav"] = w.Level(discreet, 0.1)
	}
	for name, t := range map[string]tune{"dungeon": dungeon, "base": base, "desert": desert} {
		files["music/"+name+".wav"] = t.play().Level(background, 3)
	}
	maps.Copy(files, coast())
	return files
}

func weapons() map[string]wave {
	rack := mix(tap(0.05, 1700), clank(0.07, 620).Gain(0.6)).Add(0.14, mix(tap(0.06, 2400), clank(0.09, 830).Gain(0.7)))
	return map[string]wave{
		"knife":     whoosh(0.2, 700, 3400).Add(0.05, ring(0.16, 3100, 1, 1.47).Gain(0.1)),
		"pistol":    blast(0.26, 6500, 120).Add(0.07, clank(0.05, 1400).Gain(0.15)).Room(0.5, 0.22),
		"shotgun":   blast(0.55, 5000, 70).Add(0.42, rack.Gain(0.4)).Room(0.7, 0.25),
		"rifle":     blast(0.22, 4200, 170).Add(0, tone(0.1, synth.Saw, glide(1300, 250, 0.08)).Struck().Gain(0.3)).Room(0.7, 0.35),
		"bite":      throat{0.9, 0.9, 0.8}.cry(0.13, glide(260, 150, 0.1), ah, eh).Gain(0.5).Add(0.1, mix(tap(0.04, 2600), thump(0.1, 320, 110))),
		"fireball":  mix(whoosh(0.7, 180, 1300).Shape(steady(1).Wobble(23, 0.4)), thump(0.35, 130, 50).Gain(0.4)).Room(0.5, 0.2),
		"explosion": blast(1, 2600, 45).Shape(steady(1).Wobble(17, 0.25)).Room(0.9, 0.3),
		"hit-flesh": mix(thump(0.14, 220, 70), noise(0.12).Band(glide(1500, 400, 0.08), 2).Gain(2).Struck()),
	}
}

func voices() map[string]wave {
	guard, player, clerk := throat{1.05, 0.25, 0.25}, throat{1.1, 0.35, 0.3}, throat{0.9, 0.2, 0.05}
	creature, boss := throat{0.72, 0.8, 0.75}, throat{1.75, 0.5, 0.85}
	fall := func(gain float64) wave { return mix(thump(0.25, 130, 50), tap(0.1, 500).Gain(0.5)).Gain(gain) }
	hiss := noise(0.09).Band(steady(1700), 1).Swell(0.05, 0.03).Gain(0.5)
	all := map[string]wave{
		"guard-alert":    hiss.Add(0.06, guard.cry(0.34, line(0, 150, 0.08, 205, 0.34, 140), eh, eh, ee)),
		"guard-pain":     guard.cry(0.2, glide(200, 120, 0.2), uh, oo),
		"guard-death":    guard.cry(0.7, line(0, 190, 0.1, 240, 0.7, 85), ah, ah, uh, oh).Add(0.55, fall(0.8)),
		"civilian-alert": clerk.cry(0.3, line(0, 250, 0.2, 390, 0.3, 370), oh, ah),
		"civilian-pain":  clerk.cry(0.26, glide(410, 260, 0.3), ah, oo),
		"civilian-death": clerk.cry(0.75, line(0, 380, 0.1, 450, 0.75, 170), ah, ah, oh).Add(0.55, fall(0.7)),
		"creature-alert": creature.cry(0.6, line(0, 170, 0.15, 420, 0.6, 230), oo, ah, eh, ee),
		"creature-pain":  creature.cry(0.2, line(0, 520, 0.05, 800, 0.2, 480), ee, eh),
		"creature-death": creature.cry(0.8, line(0, 650, 0.1, 820, 0.8, 120), ee, eh, ah, oo).Add(0.55, fall(0.6)),
		"boss-alert":     boss.cry(1.3, line(0, 55, 0.35, 105, 1.3, 60), oo, ah, ah, oh),
		"boss-pain":      boss.cry(0.4, glide(125, 70, 0.4), ah, uh),
		"boss-death":     boss.cry(1.7, line(0, 90, 0.25, 135, 1.7, 34), eh, ah, oh, oo).Add(0.8, blast(0.7, 700, 40).Gain(0.7)),
		"player-pain":    player.cry(0.22, glide(165, 100, 0.2), uh, uh, oo).Add(0, thump(0.1, 160, 60).Gain(0.6)),
		"player-death":   player.cry(1.1, line(0, 170, 0.12, 215, 1.1, 65), ah, ah, oh, oo).Add(0.8, fall(1)),
	}
	for name, w := range all {
		all[name] = w.Room(0.45, 0.18)
	}
	return all
}

func machinery() map[string]wave {
	slide := func(from, to float64) wave {
		motor := tone(0.5, synth.Saw, line(0, from, 0.5, to)).Low(steady(520), 2).Gain(0.35)
		return motor.Add(0, noise(0.5).Band(line(0, from*9, 0.5, to*9), 1.5).Shape(steady(0.8).Wobble(27, 0.4))).Swell(0.05, 0.06)
	}
	stop := func() wave { return mix(thump(0.22, 140, 55), clank(0.25, 190).Gain(0.6)) }
	grind := noise(1.9).Low(steady(330).Wobble(3.1, 0.3), 1.5).Gain(3).Add(0, noise(1.89).Band(steady(1150), 2).Gain(0.35)).
		Shape(steady(1).Wobble(13, 0.35).Wobble(5.3, 0.2)).Swell(0.12, 0.15)
	warp := mix(tone(0.8, synth.Saw, glide(110, 1400, 1.6).Wobble(19, 0.16)).Low(glide(500, 5000, 0.6), 4).Gain(0.4), whoosh(0.8, 400, 5000).Gain(0.5))
	winch := tone(1.1, synth.Saw, line(0, 58, 0.25, 84, 1.1, 80)).Low(steady(300), 1).Gain(0.5).
		Add(0, noise(1.09).Band(steady(760), 2).Shape(steady(0.5).Wobble(9, 0.6))).Swell(0.1, 0.5)
	return map[string]wave{
		"platform":    clank(0.16, 240).Gain(0.6).Add(0.04, winch).Room(0.5, 0.2),
		"door-open":   clank(0.12, 340).Gain(0.7).Add(0.03, slide(62, 96)).Add(0.48, stop().Gain(0.35)).Room(0.4, 0.2),
		"door-close":  slide(92, 60).Gain(0.7).Add(0.47, stop()).Room(0.5, 0.2),
		"door-locked": mix(clank(0.1, 260), thump(0.1, 150, 80)).Add(0.13, mix(clank(0.16, 215), thump(0.14, 130, 70))).Room(0.3, 0.15),
		"switch":      tap(0.04, 2200).Gain(0.6).Add(0.09, mix(clank(0.2, 410), thump(0.16, 180, 70))).Room(0.4, 0.2),
		"pushwall":    grind.Add(1.8, thump(0.4, 100, 40)).Room(0.6, 0.2),
		"teleport":    warp.Swell(0.04, 0.5).Add(0, thump(0.3, 400, 60).Gain(0.5)).Room(0.8, 0.4),
	}
}

func rewards() map[string]wave {
	bell := func(pitch float64) wave { return chime(0.6, pitch) }
	blip := func(pitch float64) wave {
		return tone(0.2, synth.Square, steady(pitch)).Low(steady(pitch*3), 0.7).Struck()
	}
	coin := func(pitch float64) wave { return ring(0.35, pitch, 1, 2.76) }
	horn := func(pitch float64) wave { return brass(pitch, 0.5) }
	return map[string]wave{
		"pickup":          phrase(0.07, blip, "e5", "a5"),
		"pickup-health":   phrase(0.07, blip, "c5", "e5", "g5").Room(0.4, 0.2),
		"pickup-ammo":     clank(0.07, 900).Add(0.08, mix(clank(0.13, 1250), thump(0.08, 260, 130))),
		"pickup-weapon":   mix(tap(0.06, 1500), clank(0.1, 520)).Add(0.13, mix(clank(0.16, 780), thump(0.15, 200, 80))).Add(0.2, phrase(0.08, horn, "a3", "e4").Gain(0.5)),
		"pickup-treasure": phrase(0.05, coin, "b5", "e6", "d6", "g6").Room(0.4, 0.2),
		"key":             phrase(0.08, bell, "d5", "a5", "d6", "f#6").Room(0.6, 0.3),
		"secret":          phrase(0.11, bell, "e5", "g5", "b5", "a#5", "f#6").Room(0.9, 0.4),
		"exit":            phrase(0.12, horn, "d4", "a4", "g4").Add(0.42, phrase(0.01, func(p float64) wave { return brass(p, 0.9) }, "d4", "f#4", "a4", "d5").Gain(0.6)).Room(0.9, 0.3),
	}
}

// touches come often, or say little.
func touches() map[string]wave {
	beep := func(pitch float64) wave { return chime(0.14, pitch) }
	return map[string]wave{
		"jump":          mix(tap(0.05, 700).Gain(0.5), whoosh(0.18, 300, 900)),
		"land":          mix(thump(0.16, 150, 55), tap(0.07, 520).Gain(0.6)),
		"hit-wall":      mix(tap(0.07, 2100), tone(0.18, synth.Sine, glide(3300, 1700, 0.2)).Struck().Gain(0.15)),
		"no-ammo":       tap(0.02, 2800).Add(0.05, clank(0.08, 1100)),
		"weapon-change": whoosh(0.13, 500, 1400).Gain(0.5).Add(0.1, clank(0.09, 700)),
		"message":       phrase(0.09, beep, "a5", "e6").Room(0.3, 0.2),
		"menu-move":     beep(pitchOf("a4")),
		"menu-choose":   phrase(0.06, beep, "a4", "e5", "a5"),
	}
}
