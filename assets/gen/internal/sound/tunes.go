package sound

var dungeon = tune{84, 12, 2.4, []track{
	{pad, 0.3, 0.4, `d2+a2+f3 | - | a#1+f2+d3 | a1+e2+c#3 | d2+a2+f3 | g1+d2+a#2 | a#1+f2+d3 | a1+e2+c#3 |
		g1+d2+a#2 | d2+a2+f3 | d#2+a#2+g3 | a1+e2+c#3`},
	{harp, 0.42, 0.5, `d3 a3 d4 e4 f4 d4 a3 d4 | d3 a3 d4 f4 e4 d4 a3 f3 | a#2 f3 a#3 d4 e4 d4 a#3 f3 | a2 e3 a3 c#4 e4 c#4 a#3 a3 |
		d3 a3 d4 e4 f4 d4 a3 d4 | g2 d3 g3 a#3 d4 a#3 a3 g3 | a#2 f3 a#3 d4 f4 d4 a#3 f3 | a2 e3 a3 c#4 e4 c#4 a3 e3 |
		g2 d3 g3 a#3 d4 a#3 g3 d3 | d3 a3 d4 f4 d4 a3 f3 a3 | d#3 a#3 d#4 g4 d#4 a#3 g3 a#3 | a2 e3 a3 c#4 e4 g4 e4 c#4`},
	{flute, 0.2, 0.6, `. | . | . | . . . e4 | a4 - - - - g4 f4 a4 | a#4 - - - d5 - - c5 | d5 - a#4 - f4 - g4 a#4 | a4 - - - - - . . |
		d5 - - e5 g5 - d5 - | f5 - - e5 d5 - a4 - | g4 - a#4 - d#5 - - d5 | c#5 - - - - - . .`},
	{drum, 0.55, 0.35, `d2 . . d2 . . . . | d2 . . . . . a2 . | d2 . . d2 . . . . | d2 . . . a2 . a2 a2`},
	{bell, 0.2, 0.7, `d4 | . | . | .`},
}}

var base = tune{128, 16, 1.1, []track{
	{bass, 0.42, 0.05, `e2 . e2 e2 . e2 g2 . e2 . e2 a2 . g2 e2 d2 | e2 . e2 e2 . e2 g2 . e2 . e2 b2 . a#2 a2 g2 |
		c2 . c2 c2 . c2 e2 . c2 . c2 g2 . e2 c2 b1 | d2 . d2 d2 . d2 f#2 . b1 . b1 f#2 . b2 a2 f#2`},
	{drum, 0.7, 0.05, `a1 . . . . . a1 . a1 . . . . . . . | a1 . . . . . a1 . a1 . . a1 . . a1 .`},
	{snare, 0.4, 0.35, `. g3 . g3 | . g3 . g3 | . g3 . g3 | . . . . g3 . . . . . . . g3 . g3 g3`},
	{shaker, 0.14, 0.1, `a7 . a7 a7 a7 . a7 . a7 . a7 a7 a7 . e7 -`},
	{pad, 0.17, 0.4, `e3+b3+g4 | - | e3+c4+g4 | d3+a3+f#4 d#3+b3+f#4`},
	{lute, 0.17, 0.6, `e5 b4 g4 e5 b4 g4 f#5 b4 | g5 b4 g4 f#5 b4 g4 e5 b4 | e5 c5 g4 e5 c5 g4 g5 c5 | f#5 d5 a4 d5 f#5 d#5 b4 d#5`},
	{brass, 0.33, 0.45, `. | . | . | . | b3 - - e4 - - f#4 g4 | - - f#4 e4 b4 - - - | c5 - - g4 - - e4 g4 | a4 - - - f#4 - - - |
		. | . | . | . . . f#4 | g4 - - b4 - - e5 - | d5 - b4 - g4 - a4 b4 | e5 - - c5 - - g4 c5 | d5 - a4 - b4 - - -`},
}}

var desert = tune{104, 16, 1.8, []track{
	{pad, 0.3, 0.4, `a1+e2+a2 | - | a#1+f2+a#2 | a1+e2+a2 | d2+a2+f3 | g1+d2+a#2 | a#1+f2+d3 | a1+e2+c#3`},
	{drum, 0.6, 0.2, `e2 . . e2 . . e2 . | e2 . . e2 . . . .`},
	{drum, 0.33, 0.3, `. . e4 . . a3 . . e4 . a3 a3 . . e4 . | . . e4 . . a3 . . e4 . . a3 e4 a3 e4 e4`},
	{shaker, 0.08, 0.3, `e7 a7 a7 e7 a7 a7 e7 a7`},
	{lute, 0.55, 0.45, `a3 . a3 a#3 c#4 . a#3 a3 | e4 . d4 c#4 d4 e4 . . | f4 . e4 d4 . a#3 d4 f4 | e4 d4 c#4 a#3 a3 . . . |
		d4 . f4 a4 . g4 f4 e4 | g4 . d4 a#3 . d4 g4 f4 | f4 e4 d4 . a#3 d4 c#4 a#3 | a3 . e3 . a3 . . . |
		a2 . . e3 . . a3 . | a2 . . e3 . g3 a3 . | a#2 . . f3 . . a#3 . | a2 . . e3 . . c#4 . |
		d3 . . a3 . . d4 . | g2 . . d3 . . a#3 . | a#2 . . f3 . a#3 d4 . | c#4 d4 e4 d4 c#4 a#3 a3 g3`},
	{flute, 0.21, 0.7, `. | . | . | . | . | . | . | . . . a4 | e5 - - - - f5 e5 d5 | c#5 - - d5 e5 - - - | f5 - - - d5 - a#4 d5 | c#5 - a#4 - a4 - - . |
		a5 - - - - g5 f5 a5 | g5 - - f5 d5 - - - | f5 - e5 d5 - - a#4 - | a4 - - - - - . .`},
}}
