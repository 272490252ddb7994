//go:build !amd64

package kernel

func overlappingAVX2(box *Box, boxes *Boxes, lo, hi int, found []int32, _ *[16][4]int32) int {
	return overlapping(box, boxes, lo, hi, found)
}
