//go:build !amd64

package kernel

const hasVector = false

const noVector = "kernel: Vector is set on a processor that has no assembly"

func drawStrips(*uint32, int, *uint32, *Strips, int, int)                { panic(noVector) }
func blendStrips(*uint32, int, *uint32, *Strips, int, int)               { panic(noVector) }
func sampleLine(*uint32, int, *uint32, *Line)                            { panic(noVector) }
func shadeSpans(*uint32, *uint32, *Light, int, uint, uint32, uint32)     { panic(noVector) }
func blendAlong(*Light, int, *Blocks, int64, int64, int64, int64, Light) { panic(noVector) }
func drawFaces(*uint32, int, *uint32, *Faces, int, int)                  { panic(noVector) }
func prefetchFaces(*Faces)                                               { panic(noVector) }
