package games

import (
	"github.com/scree2d/scree/internal/draw"
	"github.com/scree2d/scree/physics"
)

// Mark records that a body went through a wall in one step.
type Mark struct {
	// At is where its middle crossed the wall's.
	At physics.Vec
	// Shape is the body's, and From and To the poses that it jumped between.
	Shape    physics.Shape
	From, To physics.Pose
	Wall     physics.Shape
	WallPose physics.Pose
}

var markLabelOffset = physics.V(58, -22)

// Covers reports whether a place is on the mark or its label, where a point on the screen is grain long.
func (m Mark) Covers(at physics.Vec, grain float64) bool {
	offset := at.Sub(m.At).Scale(1 / grain)
	label := physics.Rect{Min: physics.V(-44, -14), Max: physics.V(44, 14)}.Translate(markLabelOffset)
	return offset.Len() < 20 || label.Contains(offset)
}

// AddMark draws a mark, with an opacity from 0 to 1, and offers it to the lab's inspector.
func (f *Frame) AddMark(mark Mark, opacity float64) {
	f.Marks = append(f.Marks, mark)
	alarm := f.Palette.Alarm.Fade(opacity)
	for _, pose := range [2]physics.Pose{mark.From, mark.To} {
		f.Front.Place(pose, pose)
		FillShape(&f.Front, alarm.Fade(0.2), mark.Shape)
		OutlineShape(&f.Front, alarm, 1.5, mark.Shape)
	}
	f.Front.Unplace()
	middle := mark.Shape.Centroid()
	f.Front.Dashes(alarm, 1.5, mark.From.Apply(middle), mark.To.Apply(middle), 3)
	f.Front.Dot(alarm, mark.At, 3)
	f.Label(draw.Label{
		Text: "through!", At: mark.At, Offset: markLabelOffset, Bold: true,
		Color: f.Palette.Backdrop.Fade(opacity), Plate: alarm,
	})
}
