package sound

import "raysmith/assets/gen/internal/piece"

// lament is the title tune of the second sample game: a slow air in six-eight, over a rocking harp.
var lament = tune{120, 16, 2.6, []track{
	{pad, 0.26, 0.5, `a1+e2+c3 | - | f1+c2+a2 | g1+d2+b2 | a1+e2+c3 | c2+g2+e3 | d2+a2+f3 | e2+b2+g#3 |
		f1+c2+a2 | c2+g2+e3 | g1+d2+b2 | a1+e2+c3 | f1+c2+a2 | d2+a2+f3 | e2+b2+g#3 | a1+e2+c3`},
	{harp, 0.36, 0.6, `a2 e3 a3 c4 a3 e3 | a2 e3 b3 c4 b3 e3 | f2 c3 f3 a3 f3 c3 | g2 d3 g3 b3 g3 d3 |
		a2 e3 a3 c4 a3 e3 | c3 g3 c4 e4 c4 g3 | d3 a3 d4 f4 d4 a3 | e2 b2 e3 g#3 e3 b2 |
		f2 c3 f3 a3 f3 c3 | c3 g3 c4 e4 c4 g3 | g2 d3 g3 b3 g3 d3 | a2 e3 a3 c4 a3 e3 |
		f2 c3 f3 a3 f3 c3 | d3 a3 d4 f4 d4 a3 | e2 b2 e3 g#3 b3 d4 | a2 e3 a3 . . .`},
	{flute, 0.3, 0.6, `e4 - a4 a4 - b4 | c5 - b4 a4 - e4 | f4 - a4 c5 - a4 | b4 - - - - g4 |
		e4 - a4 a4 - b4 | c5 - d5 e5 - g5 | f5 - e5 d5 - c5 | b4 - - - - . |
		c5 - f5 a5 - g5 | g5 - e5 c5 - e5 | d5 - b4 g4 a4 b4 | c5 - - a4 - e4 |
		f4 a4 c5 e5 - c5 | d5 - f5 e5 - d5 | b4 - - g#4 - b4 | a4 - - - - .`},
	{bell, 0.16, 0.8, `a4 | . | . | .`},
}}

// coast returns the sounds of the second sample game, by their paths.
func coast() map[string]wave {
	moan := throat{0.7, 0.8, 0.9}.cry(1.3, line(0, 150, 0.4, 190, 1.3, 95), ah, eh).Room(1.2, 0.6)
	return map[string]wave{
		piece.Mystery + "music/lament.wav": lament.play().Level(background, 3),
		piece.Mystery + "sounds/surf.wav":  surf().Level(discreet, 0.1),
		piece.Mystery + "sounds/toll.wav":  ring(3.5, 147, 0.5, 1, 1.19, 1.5, 2, 2.51, 3.01, 4.2).Add(0, tap(0.04, 1200)).Level(loud, 0.1).Trim().Swell(0.001, 0.3),
		piece.Mystery + "sounds/moan.wav":  moan.High(35).Level(loud, 0.1).Trim().Swell(0.001, 0.01),
	}
}

// surf is one wave that builds, breaks and drains away, over the roar of the others.
func surf() wave {
	const seconds, whole = 6, 6 + overlap
	roar := noise(whole).Low(steady(320), 0.7).High(50).Gain(0.7)
	wash := noise(whole+0.01).Low(line(0, 400, 1.6, 700, 2.1, 3600, whole, 500), 0.7).Shape(line(0, 0.1, 1.5, 0.4, 2.1, 1, 4, 0.35, whole, 0.1))
	return seamless(mix(roar, wash), seconds)
}
