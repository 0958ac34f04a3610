#include "go_asm.h"
#include "textflag.h"

DATA lanes<>+0(SB)/8, $0x0000000100000000
DATA lanes<>+8(SB)/8, $0x0000000300000002
DATA lanes<>+16(SB)/8, $0x0000000500000004
DATA lanes<>+24(SB)/8, $0x0000000700000006
GLOBL lanes<>(SB), RODATA|NOPTR, $32

// Both strip loops keep: Y15 the row within each strip and Y14 its rows, each
// with the top bit flipped so that a signed comparison tests both ends; Y13 v;
// Y12 the base; Y11 and Y10 the light; Y9 all ones; Y8 0x00ff in every word.
#define START_STRIPS \
	SHLQ         $2, DX                    \
	VMOVD        AX, X0                    \
	VPBROADCASTD X0, Y0                    \
	VPCMPEQD     Y9, Y9, Y9                \
	VPSRLW       $8, Y9, Y8                \
	VPSLLD       $31, Y9, Y1               \
	VPSUBD       Strips_Top(BX), Y0, Y15   \
	VPXOR        Y1, Y15, Y15              \
	VPXOR        Strips_Rows(BX), Y1, Y14  \
	VPMULLD      Strips_Step(BX), Y0, Y13  \
	VPADDD       Strips_V(BX), Y13, Y13    \
	VMOVDQU      Strips_Base(BX), Y12      \
	VMOVDQU      Strips_LightLow(BX), Y11  \
	VMOVDQU      Strips_LightHigh(BX), Y10

// FETCH gathers into Y0 the texels of the lanes in mask, and 0 for the others.
#define FETCH(mask) \
	VPSRLD     $16, Y13, Y2           \
	VPADDD     Y12, Y2, Y2            \
	VPXOR      Y0, Y0, Y0             \
	VPGATHERDD mask, (SI)(Y2*4), Y0

#define NEXT_ROW \
	VPADDD Strips_Step(BX), Y13, Y13 \
	VPSUBD Y9, Y15, Y15              \
	ADDQ   DX, DI                    \
	DECQ   CX

// LIGHT multiplies the pixels in Y0, leaving red and blue in the words of Y1, and green and alpha in those of Y0.
#define LIGHT(low, high) \
	VPSLLW   $8, Y0, Y1   \
	VPANDN   Y0, Y8, Y0   \
	VPMULHUW low, Y1, Y1  \
	VPMULHUW high, Y0, Y0

// JOIN makes pixels in Y0 of those words.
#define JOIN \
	VPMINUW Y8, Y1, Y1 \
	VPMINUW Y8, Y0, Y0 \
	VPSLLW  $8, Y0, Y0 \
	VPOR    Y1, Y0, Y0

// func drawStrips(dst *uint32, stride int, atlas *uint32, s *Strips, y, rows int)
TEXT ·drawStrips(SB), NOSPLIT, $0-48
	MOVQ dst+0(FP), DI
	MOVQ stride+8(FP), DX
	MOVQ atlas+16(FP), SI
	MOVQ s+24(FP), BX
	MOVQ y+32(FP), AX
	MOVQ rows+40(FP), CX
	START_STRIPS

row:
	VPCMPGTD  Y15, Y14, Y3
	VMOVDQA   Y3, Y4
	FETCH(Y4)
	LIGHT(Y11, Y10)
	JOIN
	VPADDUSB  Strips_Add(BX), Y0, Y0
	VMOVDQU   (DI), Y1
	VPBLENDVB Y3, Y0, Y1, Y0
	VMOVDQU   Y0, (DI)
	NEXT_ROW
	JNZ       row
	VZEROUPPER
	RET

// func blendStrips(dst *uint32, stride int, atlas *uint32, s *Strips, y, rows int)
TEXT ·blendStrips(SB), NOSPLIT, $0-48
	MOVQ dst+0(FP), DI
	MOVQ stride+8(FP), DX
	MOVQ atlas+16(FP), SI
	MOVQ s+24(FP), BX
	MOVQ y+32(FP), AX
	MOVQ rows+40(FP), CX
	START_STRIPS
	VMOVDQU Strips_Add(BX), Y6
	VPAND   Y8, Y6, Y7
	VPSRLW  $8, Y6, Y6

row:
	VPCMPGTD Y15, Y14, Y4
	FETCH(Y4)
	LIGHT(Y11, Y10)

	// Y2 is the cover, 0 to 256. What shows through is (256×under + cover×(add-under)) / 256.
	VPSHUFLW $0xf5, Y0, Y2
	VPSHUFHW $0xf5, Y2, Y2
	VPSRLW   $7, Y2, Y3
	VPADDW   Y3, Y2, Y2
	VMOVDQU  (DI), Y3
	VPAND    Y8, Y3, Y4
	VPSUBW   Y4, Y7, Y4
	VPMULLW  Y2, Y4, Y4
	VPSLLW   $8, Y3, Y5
	VPADDW   Y5, Y4, Y4
	VPSRLW   $8, Y4, Y4
	VPADDW   Y4, Y1, Y1
	VPSRLW   $8, Y3, Y4
	VPSUBW   Y4, Y6, Y4
	VPMULLW  Y2, Y4, Y4
	VPANDN   Y3, Y8, Y5
	VPADDW   Y5, Y4, Y4
	VPSRLW   $8, Y4, Y4
	VPADDW   Y4, Y0, Y0
	JOIN
	VMOVDQU  Y0, (DI)
	NEXT_ROW
	JNZ      row
	VZEROUPPER
	RET

// SAMPLE gathers the next eight texels of a line into Y0.
#define SAMPLE \
	VPSRLD     $16, Y15, Y2       \
	VPBLENDW   $0xaa, Y14, Y2, Y2 \
	VPMULHUW   Y11, Y2, Y2        \
	VPMADDWD   Y10, Y2, Y2        \
	VPCMPEQD   Y1, Y1, Y1         \
	VPXOR      Y0, Y0, Y0         \
	VPGATHERDD Y1, (SI)(Y2*4), Y0 \
	PREFETCHT0 (DI)(DX*1)         \
	VPADDD     Y13, Y15, Y15      \
	VPADDD     Y12, Y14, Y14

// func sampleLine(dst *uint32, n int, texture *uint32, l *Line)
TEXT ·sampleLine(SB), NOSPLIT, $0-32
	MOVQ         dst+0(FP), DI
	MOVQ         n+8(FP), CX
	MOVQ         texture+16(FP), SI
	MOVQ         l+24(FP), BX
	VPBROADCASTD Line_U(BX), Y15
	VPBROADCASTD Line_V(BX), Y14
	VPBROADCASTD Line_StepU(BX), Y13
	VPBROADCASTD Line_StepV(BX), Y12
	VPMULLD      lanes<>(SB), Y13, Y0
	VPADDD       Y0, Y15, Y15
	VPMULLD      lanes<>(SB), Y12, Y0
	VPADDD       Y0, Y14, Y14
	VPSLLD       $3, Y13, Y13
	VPSLLD       $3, Y12, Y12

	// Y11 holds the words width and height, and Y10 height and 1.
	MOVL         Line_Height(BX), AX
	LEAL         65536(AX), DX
	SHLL         $16, AX
	ORL          Line_Width(BX), AX
	VMOVD        AX, X11
	VPBROADCASTD X11, Y11
	VMOVD        DX, X10
	VPBROADCASTD X10, Y10
	MOVQ         Line_Prefetch(BX), DX
	SUBQ         DI, DX
	CMPB         Line_Twice(BX), $0
	JNE          twice

group:
	SAMPLE
	VMOVDQU Y0, (DI)
	ADDQ    $32, DI
	SUBQ    $8, CX
	JGT     group
	VZEROUPPER
	RET

twice:
	// With the lanes in the order 0 1 4 5 2 3 6 7, unpacking doubles them in place.
	VPERMQ $0xd8, Y15, Y15
	VPERMQ $0xd8, Y14, Y14

pairs:
	SAMPLE
	VPUNPCKLDQ Y0, Y0, Y1
	VPUNPCKHDQ Y0, Y0, Y0
	VMOVDQU    Y1, (DI)
	VMOVDQU    Y0, 32(DI)
	ADDQ       $64, DI
	SUBQ       $16, CX
	JGT        pairs
	VZEROUPPER
	RET

// func shadeSpans(dst, src *uint32, knots *Light, spans int, shift uint, keep, add uint32)
TEXT ·shadeSpans(SB), NOSPLIT, $0-48
	MOVQ         dst+0(FP), DI
	MOVQ         src+8(FP), SI
	MOVQ         knots+16(FP), BX
	MOVQ         spans+24(FP), DX
	MOVQ         shift+32(FP), CX
	MOVL         keep+40(FP), AX
	VMOVD        AX, X15
	VPBROADCASTW X15, Y15
	MOVL         add+44(FP), AX
	ORL          $0xff000000, AX
	VMOVD        AX, X14
	VPBROADCASTD X14, Y14
	VPCMPEQD     Y8, Y8, Y8
	VPSRLW       $8, Y8, Y8

	// Y13 is how far along a span each of its first pixels is, of 32768, and Y12 the way to the next group.
	MOVL         $32768, AX
	SHRL         CX, AX
	VMOVD        AX, X12
	VPBROADCASTW X12, Y12
	VMOVDQU      lanes<>(SB), Y13
	VPSLLD       $16, Y13, Y0
	VPOR         Y0, Y13, Y13
	VPMULLW      Y12, Y13, Y13
	VPSLLW       $3, Y12, Y12
	MOVQ         $1, R8
	SHLQ         CX, R8
	VPBROADCASTD (BX), Y11
	VPBROADCASTD 4(BX), Y10
	VPMULHUW     Y15, Y11, Y11
	VPMULHUW     Y15, Y10, Y10

span:
	ADDQ         $8, BX
	VPBROADCASTD (BX), Y7
	VPBROADCASTD 4(BX), Y6
	VPMULHUW     Y15, Y7, Y7
	VPMULHUW     Y15, Y6, Y6
	VPSUBW       Y11, Y7, Y7
	VPSUBW       Y10, Y6, Y6
	VMOVDQA      Y13, Y5
	MOVQ         R8, CX

group:
	VPMULHRSW Y5, Y7, Y3
	VPMULHRSW Y5, Y6, Y4
	VPADDW    Y11, Y3, Y3
	VPADDW    Y10, Y4, Y4
	VMOVDQU   (SI), Y0
	LIGHT(Y3, Y4)
	JOIN
	VPADDUSB  Y14, Y0, Y0
	VMOVDQU   Y0, (DI)
	VPADDW    Y12, Y5, Y5
	ADDQ      $32, SI
	ADDQ      $32, DI
	SUBQ      $8, CX
	JNZ       group
	VPADDW    Y7, Y11, Y11
	VPADDW    Y6, Y10, Y10
	DECQ      DX
	JNZ       span
	VZEROUPPER
	RET

// west and east pick, out of two pairs of pixels, the red, blue and green of the first or second of each, as words.
DATA west<>+0(SB)/8, $0x8080800180028000
DATA west<>+8(SB)/8, $0x80808009800a8008
GLOBL west<>(SB), RODATA|NOPTR, $16
DATA east<>+0(SB)/8, $0x8080800580068004
DATA east<>+8(SB)/8, $0x8080800d800e800c
GLOBL east<>(SB), RODATA|NOPTR, $16

// fractionX and fractionY fill every word with the top byte of the fraction of x or y.
DATA fractionX<>+0(SB)/8, $0x8002800280028002
DATA fractionX<>+8(SB)/8, $0x8002800280028002
GLOBL fractionX<>(SB), RODATA|NOPTR, $16
DATA fractionY<>+0(SB)/8, $0x800a800a800a800a
DATA fractionY<>+8(SB)/8, $0x800a800a800a800a
GLOBL fractionY<>(SB), RODATA|NOPTR, $16

// MIX leaves 256×X0 + share×(X1−X0) in X0.
#define MIX(share) \
	VPSHUFB share, X15, X2 \
	VPSUBW  X0, X1, X1     \
	VPMULLW X2, X1, X1     \
	VPSLLW  $8, X0, X0     \
	VPADDW  X1, X0, X0

// func blendAlong(knots *Light, n int, grid *Blocks, x, y, dx, dy int64, ambient Light)
TEXT ·blendAlong(SB), NOSPLIT, $0-64
	MOVQ    knots+0(FP), DI
	MOVQ    n+8(FP), CX
	MOVQ    grid+16(FP), BX
	MOVQ    x+24(FP), R8
	MOVQ    y+32(FP), R9
	MOVQ    dx+40(FP), R10
	MOVQ    dy+48(FP), R11
	MOVQ    ambient+56(FP), R12
	MOVQ    Blocks_Grid(BX), R13
	VMOVQ   R8, X15
	VPINSRQ $1, R9, X15, X15
	VMOVQ   R10, X14
	VPINSRQ $1, R11, X14, X14
	VMOVQ   R12, X13

knot:
	MOVQ    R12, (DI)
	MOVQ    R8, AX
	MOVQ    R9, DX
	SHRQ    $const_blockShift, AX
	SHRQ    $const_blockShift, DX
	CMPQ    AX, Blocks_Width(BX)
	JAE     next
	CMPQ    DX, Blocks_Height(BX)
	JAE     next
	IMULQ   Blocks_Width(BX), DX
	ADDQ    DX, AX
	MOVQ    (R13)(AX*8), SI
	TESTQ   SI, SI
	JZ      next
	MOVL    R8, AX
	MOVL    R9, DX
	SHRL    $const_PlaceBits, AX
	SHRL    $const_PlaceBits, DX
	ANDL    $const_within, AX
	ANDL    $const_within, DX
	IMUL3L  $const_BlockSide, DX, DX
	ADDL    DX, AX
	VMOVQ   (SI)(AX*4), X0
	VMOVHPS (const_BlockSide*4)(SI)(AX*4), X0, X0
	VPSHUFB east<>(SB), X0, X1
	VPSHUFB west<>(SB), X0, X0
	MIX(fractionX<>(SB))
	VPSRLW  $8, X0, X0
	VPSRLDQ $8, X0, X1
	MIX(fractionY<>(SB))
	VPSRLW  $6, X0, X0
	VPADDW  X13, X0, X0
	VMOVQ   X0, (DI)

next:
	VPADDQ X14, X15, X15
	ADDQ   R10, R8
	ADDQ   R11, R9
	ADDQ   $8, DI
	DECQ   CX
	JNZ    knot
	RET

// highWords copies the upper word of each lane over its lower one.
DATA highWords<>+0(SB)/8, $0x0706070603020302
DATA highWords<>+8(SB)/8, $0x0f0e0f0e0b0a0b0a
GLOBL highWords<>(SB), RODATA|NOPTR, $16

// The registers are those of the strip loops, with Y7 the progress of the light and Y6 highWords.
// func drawFaces(dst *uint32, stride int, atlas *uint32, f *Faces, y, rows int)
TEXT ·drawFaces(SB), NOSPLIT, $0-48
	MOVQ           dst+0(FP), DI
	MOVQ           stride+8(FP), DX
	MOVQ           atlas+16(FP), SI
	MOVQ           f+24(FP), BX
	MOVQ           y+32(FP), AX
	MOVQ           rows+40(FP), CX
	SHLQ           $2, DX
	VMOVD          AX, X0
	VPBROADCASTD   X0, Y0
	VPCMPEQD       Y9, Y9, Y9
	VPSRLW         $8, Y9, Y8
	VPSLLD         $31, Y9, Y1
	VPSUBD         Faces_Top(BX), Y0, Y15
	VPMULLD        Faces_Progress(BX), Y15, Y7
	VPXOR          Y1, Y15, Y15
	VPXOR          Faces_Rows(BX), Y1, Y14
	VPMULLD        Faces_Step(BX), Y0, Y13
	VPADDD         Faces_V(BX), Y13, Y13
	VMOVDQU        Faces_Base(BX), Y12
	VMOVDQU        Faces_LightLow(BX), Y11
	VMOVDQU        Faces_LightHigh(BX), Y10
	VBROADCASTI128 highWords<>(SB), Y6

row:
	VPCMPGTD   Y15, Y14, Y3
	VMOVDQA    Y3, Y4
	VPMULHUW   Faces_Height(BX), Y13, Y2
	VPSRLD     $16, Y2, Y2
	VPADDD     Y12, Y2, Y2
	VPXOR      Y0, Y0, Y0
	VPGATHERDD Y4, (SI)(Y2*4), Y0
	PREFETCHT0 128(DI) // the faces to the right mostly lie in the same rows
	VPSHUFB    Y6, Y7, Y5
	VPMULHRSW  Faces_ChangeLow(BX), Y5, Y4
	VPMULHRSW  Faces_ChangeHigh(BX), Y5, Y5
	VPADDW     Y11, Y4, Y4
	VPADDW     Y10, Y5, Y5
	LIGHT(Y4, Y5)
	JOIN
	VPADDUSB   Faces_Add(BX), Y0, Y0
	VMOVDQU    (DI), Y1
	VPBLENDVB  Y3, Y0, Y1, Y0
	VMOVDQU    Y0, (DI)
	VPADDD     Faces_Step(BX), Y13, Y13
	VPADDD     Faces_Progress(BX), Y7, Y7
	VPSUBD     Y9, Y15, Y15
	ADDQ       DX, DI
	DECQ       CX
	JNZ        row
	VZEROUPPER
	RET

// func prefetchFaces(f *Faces)
TEXT ·prefetchFaces(SB), NOSPLIT, $0-8
	MOVQ       f+0(FP), AX
	PREFETCHT0 0(AX)
	PREFETCHT0 64(AX)
	PREFETCHT0 128(AX)
	PREFETCHT0 192(AX)
	PREFETCHT0 256(AX)
	PREFETCHT0 320(AX)
	PREFETCHT0 384(AX)
	RET
