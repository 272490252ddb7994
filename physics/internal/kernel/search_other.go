//go:build !amd64

package kernel

func overlappingAVX2(box *Box, boxes *Boxes, lo, hi int, found []int32, _ *[256][8]uint8) int {
	return overlapping(box, boxes, lo, hi, found)
}

func piercedAVX2(beam *Beam, discs *Discs, lo, hi int, found []int32, _ *[256][8]uint8) int {
	return pierced(beam, discs, lo, hi, found)
}
