package depot

import (
	"math"

	"github.com/scree2d/scree/games"
	"github.com/scree2d/scree/internal/draw"
	"github.com/scree2d/scree/physics"
	"github.com/scree2d/scree/physics/geom"
)

// The colours that are the same in both themes.
var (
	soot     = draw.RGB(0x1d1f24)
	paper    = draw.RGB(0xfbf8f0)
	steel    = draw.RGB(0x77889b)
	hazard   = draw.RGB(0xf0bf3c)
	brass    = draw.RGB(0xc08a45)
	brick    = draw.RGB(0x9a5a42)
	sky      = draw.RGB(0x5d9bd3)
	lamp     = draw.RGB(0xffd98a)
	postRed  = draw.RGB(0xe2592f)
	cartBlue = draw.RGB(0x3f7fc4)
)

const (
	ceilingY = 26
	railY    = cartY + 24
)

func rect(left, top, right, bottom float64) physics.Rect {
	return physics.Rect{Min: physics.V(left, top), Max: physics.V(right, bottom)}
}

// drawRoom draws what parcels pass in front of. All of it is close to the wall's colour, so that
// nothing of it looks solid. It covers few pixels, for the sake of machines without a graphics card.
func drawRoom(f *games.Frame, timeUsed float64) {
	ink, wall := &f.Back, f.Palette.Room
	f.Backdrop = wall
	for x := 20.0; x < room.Max.X; x += 40 {
		ink.Gradient(f.Palette.Wall.Fade(0.16), f.Palette.Wall.Fade(0.02), rect(x-1.5, 0, x+1.5, 440))
	}
	drawBricks(ink, wall, 440)
	for _, x := range [...]float64{120, 360, 600} {
		drawWindow(ink, wall, x)
	}
	drawClock(ink, wall, f.Palette.Text, physics.V(840, 128), timeUsed)
	drawShelves(ink, wall, 36)
	drawShelves(ink, wall, 776)
	for _, x := range [...]float64{240, 480, 720} {
		drawLamp(ink, wall, x)
	}
	for _, x := range [...]float64{room.Min.X, room.Max.X} {
		ink.Gradient(wall.Mix(steel, 0.2), wall.Mix(steel, 0.08), rect(x-3, 0, x+3, room.Max.Y))
	}
}

func drawBricks(ink *draw.Ink, wall draw.Color, top float64) {
	const width, height = 48, 20
	for row := range int((room.Max.Y - top) / height) {
		y := top + float64(row*height)
		for column := range int(room.Max.X/width) + row%2 {
			x := float64(column*width - row%2*width/2)
			// The wall thins out downwards, where parcels fall out of the room.
			if chance := (row*row*5 + column*column*3 + row*column*7) % 11; chance >= 2+row*2/3 {
				color := wall.Mix(brick, 0.06+0.01*float64(chance))
				ink.Gradient(color, color, rect(max(0, x+1), y+1, min(room.Max.X, x+width-1), y+height-1))
			}
		}
	}
	ink.Rect(wall.Mix(steel, 0.16), rect(0, top-6, room.Max.X, top))
}

func drawWindow(ink *draw.Ink, wall draw.Color, x float64) {
	const paneWidth, paneHeight, top = 36, 34, 92
	ink.RoundRect(wall.Mix(steel, 0.14), rect(x-1.5*paneWidth-4, top-4, x+1.5*paneWidth+4, top+2*paneHeight+4), 3)
	for pane := range 6 {
		left, row := x+(float64(pane%3)-1.5)*paneWidth, float64(pane/3)
		ink.Gradient(wall.Mix(sky, 0.3-0.07*row), wall.Mix(sky, 0.23-0.07*row),
			rect(left, top+row*paneHeight, left+paneWidth, top+(row+1)*paneHeight).Grow(-1.5))
	}
}

// drawClock draws a clock whose hand goes round once in a shift.
func drawClock(ink *draw.Ink, wall, text draw.Color, center physics.Vec, used float64) {
	const radius, marks = 34, 60
	at := func(share, reach float64) physics.Vec {
		return center.Add(geom.Direction(2*math.Pi*share - math.Pi/2).Scale(reach))
	}
	ink.Disc(wall.Mix(steel, 0.3), center, radius+4)
	ink.Disc(wall.Mix(text, 0.06), center, radius)
	for i := range marks {
		share, color := float64(i)/marks, wall.Mix(hazard, 0.7)
		if share < used {
			color = wall.Mix(text, 0.15)
		}
		ink.Line(color, 1.5, at(share, radius-8), at(share, radius-3))
	}
	ink.Capsule(wall.Mix(text, 0.6), at(used, -5), at(used, radius-11), 1.5)
	ink.Disc(wall.Mix(text, 0.6), center, 3.5)
}

func drawShelves(ink *draw.Ink, wall draw.Color, left float64) {
	const width, pitch, top = 148, 62, 372
	frame := wall.Mix(steel, 0.2)
	for shelf := range 4 {
		y, x := top+float64(shelf)*pitch, left+8
		for i := shelf + int(left); x < left+width-44; i++ {
			wide, tall := 22+float64(i*7%4)*6, 18+float64(i*5%3)*11
			ink.Rect(wall.Mix(brass, 0.15+0.03*float64(i%3)), rect(x, y-tall, x+wide, y))
			ink.Rect(wall.Mix(brass, 0.26), rect(x+wide/2-2, y-tall, x+wide/2+2, y-tall+8))
			x += wide + 3 + float64(i%3)*4
		}
		ink.Rect(frame, rect(left, y, left+width, y+4))
	}
	for _, x := range [...]float64{left, left + width} {
		ink.Gradient(frame, frame, rect(x-2, top-pitch+10, x+2, room.Max.Y))
	}
}

func drawLamp(ink *draw.Ink, wall draw.Color, x float64) {
	const y = 78
	// Cones of falling length and width add up to light that fades.
	for i := 1.0; i <= 4; i++ {
		length, spread := 38*i, 0.25+0.07*i
		ink.Polygon(lamp.Fade(0.02), physics.V(x-10, y), physics.V(x+10, y),
			physics.V(x+10+spread*length, y+length), physics.V(x-10-spread*length, y+length))
	}
	ink.Line(wall.Mix(steel, 0.35), 1, physics.V(x, ceilingY), physics.V(x, y-12))
	ink.Disc(wall.Mix(lamp, 0.75), physics.V(x, y), 5)
	ink.Polygon(wall.Mix(steel, 0.4), physics.V(x-5, y-13), physics.V(x+5, y-13), physics.V(x+17, y), physics.V(x-17, y))
}

// drawGirder draws the beam that the hatch runs on.
func drawGirder(ink *draw.Ink) {
	dark := steel.Mix(soot, 0.62)
	ink.Gradient(dark, dark, rect(0, 0, room.Max.X, ceilingY))
	for x := 0.0; x < room.Max.X; x += 48 {
		ink.Line(steel.Mix(soot, 0.35), 2, physics.V(x+1, 3), physics.V(x+24, ceilingY-4), physics.V(x+47, 3))
	}
	ink.Rect(steel.Mix(soot, 0.3), rect(0, 0, room.Max.X, 4))
	ink.Rect(steel.Mix(soot, 0.15), rect(0, ceilingY-5, room.Max.X, ceilingY))
}

// drawStripes fills a box with warning stripes.
func drawStripes(ink *draw.Ink, r physics.Rect) {
	ink.Rect(hazard, r)
	slant := r.Size().Y
	for x := r.Min.X; x+2*slant <= r.Max.X; x += 2 * slant {
		ink.Polygon(soot, physics.V(x, r.Max.Y), physics.V(x+slant, r.Min.Y), physics.V(x+2*slant, r.Min.Y), physics.V(x+slant, r.Max.Y))
	}
}

// drawScenery draws one of a level's own bodies, as steel.
func drawScenery(ink *draw.Ink, body physics.Body) {
	shape, color := body.Shape(), steel
	if body.Type() == physics.Kinematic {
		color = hazard
	}
	ink.Place(body.PreviousPose(), body.Pose())
	games.FillShape(ink, color, shape)
	games.OutlineShape(ink, color.Mix(soot, 0.5), 1.5, shape)
	bounds := shape.Bounds()
	switch {
	case body.Spin() != 0:
		ink.Disc(soot, physics.Vec{}, 9)
		ink.Disc(steel, physics.Vec{}, 5)
	case isPlate(shape):
		rivets := min(max(math.Round(bounds.Size().X/36), 1), 40)
		for i := 0.5; i < rivets; i++ {
			ink.Disc(color.Mix(soot, 0.45), physics.V(bounds.Min.X+bounds.Size().X*i/rivets, bounds.Center().Y), 1.8)
		}
	}
	ink.Unplace()
}
