package kernel

//go:noescape
func overlappingAVX2(box *Box, boxes *Boxes, lo, hi int, found []int32, packing *[16][4]int32) int
