package kernel

//go:noescape
func overlappingAVX2(box *Box, boxes *Boxes, lo, hi int, found []int32, packing *[256][8]uint8) int

//go:noescape
func piercedAVX2(beam *Beam, discs *Discs, lo, hi int, found []int32, packing *[256][8]uint8) int
