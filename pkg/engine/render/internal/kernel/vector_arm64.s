#include "go_asm.h"
#include "textflag.h"

// Instructions that Go 1.26's assembler lacks. Each takes the numbers of its
// registers, and sets d from n and m. H is for 16-bit lanes, and S for 32-bit ones.
#define ENCODE(op, m, n, d) WORD $(op | (m)<<16 | (n)<<5 | (d))
#define MUL_H(m, n, d)      ENCODE(0x4e609c00, m, n, d)
#define MUL_S(m, n, d)      ENCODE(0x4ea09c00, m, n, d)
#define MLA_H(m, n, d)      ENCODE(0x4e609400, m, n, d)
#define MLA_S(m, n, d)      ENCODE(0x4ea09400, m, n, d)
#define SQDMULH_H(m, n, d)  ENCODE(0x4e60b400, m, n, d)
#define SQRDMULH_H(m, n, d) ENCODE(0x6e60b400, m, n, d)
#define UQADD_B(m, n, d)    ENCODE(0x6e200c00, m, n, d)
#define CMHI_S(m, n, d)     ENCODE(0x6ea03400, m, n, d)

DATA lanes<>+0(SB)/8, $0x0000000100000000
DATA lanes<>+8(SB)/8, $0x0000000300000002
GLOBL lanes<>(SB), RODATA|NOPTR, $16

// Every loop that lights pixels keeps 0x00ff in each word of V31.
#define START_LIGHT \
	MOVD $0xff, R7 \
	VDUP R7, V31.H8

// LIGHT multiplies the pixels in V0 by the lights in two registers, leaving red and blue in the words
// of V1, and green and alpha in those of V0. SQDMULH of a channel×128 is channel × light / 256.
#define LIGHT(low, high) \
	VAND  V31.B16, V0.B16, V1.B16 \
	VUSHR $8, V0.H8, V0.H8        \
	VSHL  $7, V1.H8, V1.H8        \
	VSHL  $7, V0.H8, V0.H8        \
	SQDMULH_H(low, 1, 1)          \
	SQDMULH_H(high, 0, 0)

// JOIN makes pixels in V1 of those words.
#define JOIN \
	VUMIN V31.H8, V1.H8, V1.H8 \
	VUMIN V31.H8, V0.H8, V0.H8 \
	VSLI  $8, V0.H8, V1.H8

// GATHER loads into V0 the texels whose indices from R2 are in V2. NEON has no instruction for it.
#define GATHER \
	VMOV  V2.S[0], R8        \
	VMOV  V2.S[1], R9        \
	VMOV  V2.S[2], R10       \
	VMOV  V2.S[3], R11       \
	FMOVS (R2)(R8<<2), F0    \
	ADD   R9<<2, R2, R9      \
	ADD   R10<<2, R2, R10    \
	ADD   R11<<2, R2, R11    \
	VLD1  (R9), V0.S[1]      \
	VLD1  (R10), V0.S[2]     \
	VLD1  (R11), V0.S[3]

// The upright loops keep: R0 the pixels, R1 the bytes of a row, R2 the atlas, R6 the rows left; V16 the row within each
// run and V17 its rows; V18 v and V19 its step; V20 the base; V21 and V22 the light; V23 what is added; V24 ones.
#define START_UPRIGHT(top, rows, v, step, base, low, high, add) \
	START_LIGHT                     \
	LSL   $2, R1                    \
	ADD   R4<<2, R3                 \
	VDUP  R5, V0.S4                 \
	FMOVQ top(R3), F16              \
	FMOVQ rows(R3), F17             \
	FMOVQ v(R3), F18                \
	FMOVQ step(R3), F19             \
	FMOVQ base(R3), F20             \
	FMOVQ low(R3), F21              \
	FMOVQ high(R3), F22             \
	FMOVQ add(R3), F23              \
	VSUB  V16.S4, V0.S4, V16.S4     \
	MLA_S(19, 0, 18)                \
	MOVD  $1, R7                    \
	VDUP  R7, V24.S4

#define START_STRIPS START_UPRIGHT(Strips_Top, Strips_Rows, Strips_V, Strips_Step, Strips_Base, Strips_LightLow, Strips_LightHigh, Strips_Add)

// FETCH gathers the texels that are V2 down each lane's column, and marks in V3 the lanes that cover this row. The others get the atlas's first.
#define FETCH \
	CMHI_S(16, 17, 3)           \
	VADD V20.S4, V2.S4, V2.S4   \
	VAND V3.B16, V2.B16, V2.B16 \
	GATHER

// PUT adds V23 to the pixels in V1, and writes those of the lanes in V3.
#define PUT \
	UQADD_B(23, 1, 1)            \
	FMOVQ (R0), F0               \
	VBIT  V3.B16, V1.B16, V0.B16 \
	FMOVQ F0, (R0)

#define NEXT_ROW \
	VADD V19.S4, V18.S4, V18.S4 \
	VADD V24.S4, V16.S4, V16.S4 \
	ADD  R1, R0                 \
	SUBS $1, R6

// func drawHalfStrips(dst *uint32, stride int, atlas *uint32, s *Strips, lane, y, rows int)
TEXT ·drawHalfStrips(SB), NOSPLIT, $0-56
	MOVD dst+0(FP), R0
	MOVD stride+8(FP), R1
	MOVD atlas+16(FP), R2
	MOVD s+24(FP), R3
	MOVD lane+32(FP), R4
	MOVD y+40(FP), R5
	MOVD rows+48(FP), R6
	START_STRIPS

row:
	VUSHR $16, V18.S4, V2.S4
	FETCH
	LIGHT(21, 22)
	JOIN
	PUT
	NEXT_ROW
	BNE   row
	RET

// func blendHalfStrips(dst *uint32, stride int, atlas *uint32, s *Strips, lane, y, rows int)
TEXT ·blendHalfStrips(SB), NOSPLIT, $0-56
	MOVD  dst+0(FP), R0
	MOVD  stride+8(FP), R1
	MOVD  atlas+16(FP), R2
	MOVD  s+24(FP), R3
	MOVD  lane+32(FP), R4
	MOVD  y+40(FP), R5
	MOVD  rows+48(FP), R6
	START_STRIPS
	VAND  V31.B16, V23.B16, V25.B16
	VUSHR $8, V23.H8, V26.H8

row:
	VUSHR $16, V18.S4, V2.S4
	FETCH
	VAND  V3.B16, V0.B16, V0.B16
	LIGHT(21, 22)

	// V2 is the cover, 0 to 256. What shows through is (256×under + cover×(add-under)) / 256.
	VTRN2 V0.H8, V0.H8, V2.H8
	VUSRA $7, V2.H8, V2.H8
	FMOVQ (R0), F3
	VAND  V31.B16, V3.B16, V4.B16
	VSHL  $8, V4.H8, V5.H8
	VSUB  V4.H8, V25.H8, V4.H8
	MLA_H(2, 4, 5)
	VUSRA $8, V5.H8, V1.H8
	VUSHR $8, V3.H8, V4.H8
	VSHL  $8, V4.H8, V5.H8
	VSUB  V4.H8, V26.H8, V4.H8
	MLA_H(2, 4, 5)
	VUSRA $8, V5.H8, V0.H8
	JOIN
	FMOVQ F1, (R0)
	NEXT_ROW
	BNE   row
	RET

// Besides: V25 the texels in a column, V26 the light's progress and V27 its step, V28 and V29 the light's change.
// func drawHalfFaces(dst *uint32, stride int, atlas *uint32, f *Faces, lane, y, rows int)
TEXT ·drawHalfFaces(SB), NOSPLIT, $0-56
	MOVD  dst+0(FP), R0
	MOVD  stride+8(FP), R1
	MOVD  atlas+16(FP), R2
	MOVD  f+24(FP), R3
	MOVD  lane+32(FP), R4
	MOVD  y+40(FP), R5
	MOVD  rows+48(FP), R6
	START_UPRIGHT(Faces_Top, Faces_Rows, Faces_V, Faces_Step, Faces_Base, Faces_LightLow, Faces_LightHigh, Faces_Add)
	FMOVQ Faces_Height(R3), F25
	FMOVQ Faces_Progress(R3), F27
	FMOVQ Faces_ChangeLow(R3), F28
	FMOVQ Faces_ChangeHigh(R3), F29
	VUSHR $16, V25.S4, V25.S4
	MUL_S(27, 16, 26)

row:
	VUSHR $16, V18.S4, V2.S4
	MUL_S(25, 2, 2)
	VUSHR $16, V2.S4, V2.S4
	FETCH
	VTRN2 V26.H8, V26.H8, V5.H8
	SQRDMULH_H(28, 5, 4)
	SQRDMULH_H(29, 5, 5)
	VADD  V21.H8, V4.H8, V4.H8
	VADD  V22.H8, V5.H8, V5.H8
	LIGHT(4, 5)
	JOIN
	PUT
	VADD  V27.S4, V26.S4, V26.S4
	NEXT_ROW
	BNE   row
	RET

// SAMPLE gathers the next four texels of a line into V0. V16 and V17 are u and v, V18 and V19 their steps, V20 and V21 the texture's size.
#define SAMPLE \
	VUSHR $16, V16.S4, V1.S4     \
	VUSHR $16, V17.S4, V2.S4     \
	MUL_S(20, 1, 1)              \
	MUL_S(21, 2, 2)              \
	VUSHR $16, V1.S4, V1.S4      \
	VUSHR $16, V2.S4, V2.S4      \
	MLA_S(21, 1, 2)              \
	VADD  V18.S4, V16.S4, V16.S4 \
	VADD  V19.S4, V17.S4, V17.S4 \
	GATHER

#define BROADCAST(field, to) \
	MOVWU field(R3), R7 \
	VDUP  R7, to

// func sampleLine(dst *uint32, n int, texture *uint32, l *Line)
TEXT ·sampleLine(SB), NOSPLIT, $0-32
	MOVD  dst+0(FP), R0
	MOVD  n+8(FP), R1
	MOVD  texture+16(FP), R2
	MOVD  l+24(FP), R3
	BROADCAST(Line_U, V16.S4)
	BROADCAST(Line_V, V17.S4)
	BROADCAST(Line_StepU, V18.S4)
	BROADCAST(Line_StepV, V19.S4)
	BROADCAST(Line_Width, V20.S4)
	BROADCAST(Line_Height, V21.S4)
	MOVD  $lanes<>(SB), R7
	FMOVQ (R7), F0
	MLA_S(18, 0, 16)
	MLA_S(19, 0, 17)
	VSHL  $2, V18.S4, V18.S4
	VSHL  $2, V19.S4, V19.S4
	MOVBU Line_Twice(R3), R7
	CBNZ  R7, pairs

group:
	SAMPLE
	VST1.P [V0.S4], 16(R0)
	SUBS   $4, R1
	BGT    group
	RET

pairs:
	SAMPLE
	VZIP2  V0.S4, V0.S4, V1.S4
	VZIP1  V0.S4, V0.S4, V0.S4
	VST1.P [V0.S4, V1.S4], 32(R0)
	SUBS   $8, R1
	BGT    pairs
	RET

// NEXT_KNOT leaves the next knot, times V25/2¹⁶, in V18 (red and blue) and V19 (green and alpha).
#define NEXT_KNOT \
	FMOVD.P 8(R2), F0           \
	VUXTL   V0.H4, V0.S4        \
	MUL_S(25, 0, 0)             \
	VUZP2   V0.H8, V0.H8, V0.H8 \
	VDUP    V0.S[0], V18.S4     \
	VDUP    V0.S[1], V19.S4

// func shadeSpans(dst, src *uint32, knots *Light, spans int, shift uint, keep, add uint32)
TEXT ·shadeSpans(SB), NOSPLIT, $0-48
	MOVD  dst+0(FP), R0
	MOVD  src+8(FP), R1
	MOVD  knots+16(FP), R2
	MOVD  spans+24(FP), R3
	MOVD  shift+32(FP), R4
	MOVWU keep+40(FP), R5
	MOVWU add+44(FP), R6
	START_LIGHT
	VDUP  R5, V25.S4
	ORRW  $0xff000000, R6
	VDUP  R6, V23.S4

	// V20 is how far along a span each of its first pixels is, of 32768, and V21 the way to the next four. R5 is a span's pixels.
	MOVD  $32768, R7
	LSR   R4, R7
	VDUP  R7, V21.H8
	MOVD  $lanes<>(SB), R7
	FMOVQ (R7), F20
	VTRN1 V20.H8, V20.H8, V20.H8
	MUL_H(21, 20, 20)
	VSHL  $2, V21.H8, V21.H8
	MOVD  $1, R5
	LSL   R4, R5
	NEXT_KNOT

span:
	VMOV V18.B16, V16.B16
	VMOV V19.B16, V17.B16
	NEXT_KNOT
	VSUB V16.H8, V18.H8, V6.H8
	VSUB V17.H8, V19.H8, V7.H8
	VMOV V20.B16, V22.B16
	MOVD R5, R6

group:
	SQRDMULH_H(6, 22, 4)
	SQRDMULH_H(7, 22, 5)
	VADD   V16.H8, V4.H8, V4.H8
	VADD   V17.H8, V5.H8, V5.H8
	VLD1.P 16(R1), [V0.S4]
	LIGHT(4, 5)
	JOIN
	UQADD_B(23, 1, 1)
	VST1.P [V1.S4], 16(R0)
	VADD   V21.H8, V22.H8, V22.H8
	SUBS   $4, R6
	BNE    group
	SUBS   $1, R3
	BNE    span
	RET
