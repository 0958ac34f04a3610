//go:build !amd64 && !arm64 && !(wasm && go1.27 && goexperiment.simd)

package kernel

const hasVector = false

const noVector = "kernel: Vector is set in a build that has no vector loops"

func drawStrips(*uint32, int, *uint32, *Strips, int, int)                { panic(noVector) }
func blendStrips(*uint32, int, *uint32, *Strips, int, int)               { panic(noVector) }
func sampleLine(*uint32, int, *uint32, *Line)                            { panic(noVector) }
func shadeSpans(*uint32, *uint32, *Light, int, uint, uint32, uint32)     { panic(noVector) }
func blendAlong(*Light, int, *Blocks, int64, int64, int64, int64, Light) { panic(noVector) }
func drawFaces(*uint32, int, *uint32, *Faces, int, int)                  { panic(noVector) }
func prefetchFaces(*Faces)                                               { panic(noVector) }
