package draw

import (
	"math"
	"testing"

	"github.com/scree2d/scree/physics/geom"
)

func TestColors(t *testing.T) {
	if r, g, b, a := RGB(0xff3300).Fade(0.4).Channels(); r != 1 || g != 0.2 || b != 0 || a != 0.4 {
		t.Errorf("channels are %v %v %v %v", r, g, b, a)
	}
	if got := RGB(0x000010).Mix(RGB(0x8000f0), 0.25); got != RGB(0x200048) {
		t.Errorf("the mix is %08x", got)
	}
}

func TestAControlShowsOnEveryGround(t *testing.T) {
	brightness := func(c Color) float64 {
		r, g, b, _ := c.Channels()
		return float64(r+g+b) / 3
	}
	for theme, p := range map[string]Palette{"dark": Dark, "light": Light} {
		for name, ground := range map[string]Color{"backdrop": p.Backdrop, "room": p.Room, "panel": p.Panel} {
			if step := math.Abs(brightness(p.Control) - brightness(ground)); step < 0.05 {
				t.Errorf("in the %s theme a control differs from the %s by only %.3f", theme, name, step)
			}
		}
	}
}

// area adds up the triangles, whose fringes have none until they are on a screen.
func area(ink *Ink) (sum float64) {
	at := func(i int) geom.Vec {
		vertex := ink.Vertices[ink.Indices[i]]
		return geom.V(float64(vertex.X), float64(vertex.Y))
	}
	for i := 0; i < len(ink.Indices); i += 3 {
		sum += math.Abs(at(i+1).Sub(at(i)).Cross(at(i+2).Sub(at(i)))) / 2
	}
	return sum
}

func TestInkFillsItsArea(t *testing.T) {
	v, box := geom.V, geom.Rect{Max: geom.V(100, 60)}
	for name, c := range map[string]struct {
		paint func(*Ink)
		want  float64
	}{
		"triangle":   {func(k *Ink) { k.Polygon(1, v(0, 0), v(0, 30), v(40, 0)) }, 600},
		"gradient":   {func(k *Ink) { k.Gradient(1, 2, box) }, 6000},
		"disc":       {func(k *Ink) { k.Disc(1, v(5, 5), 50) }, math.Pi * 2500},
		"capsule":    {func(k *Ink) { k.Capsule(1, v(0, 0), v(60, 80), 20) }, 4000 + math.Pi*400},
		"round rect": {func(k *Ink) { k.RoundRect(1, box, 20) }, 6000 - (4-math.Pi)*400},
	} {
		var ink Ink
		ink.Place(geom.Pose{}, geom.Pose{Position: v(7, 9), Angle: 1})
		if c.paint(&ink); math.Abs(area(&ink)/c.want-1) > 0.01 {
			t.Errorf("%s covers %v, want %v", name, area(&ink), c.want)
		}
	}
}

func TestStretchedInkMovesWithBothEnds(t *testing.T) {
	var ink Ink
	ink.Stretch(geom.V(1, 1), geom.V(1, 9), geom.V(10, 0), geom.V(14, 0))
	ink.Dot(1, geom.V(13, 0), 1)
	if got := ink.Vertices[0]; got.X != 13 || got.Y != 0 || got.FromX != 1 || got.FromY != 7 {
		t.Errorf("three quarters along the line is %+v", got)
	}
}

func TestFurtherKindsJoinTheOneOffs(t *testing.T) {
	var shapes Shapes
	for range 2 { // the second time, in memory that is used again
		shapes.Reset()
		for range MaxKinds + 3 {
			mesh := &Mesh{Kind: true}
			shapes.Add(mesh, Instance{})
			shapes.Add(mesh, Instance{})
		}
		if len(shapes.Kinds()) != MaxKinds || len(shapes.OneOffs) != 6 || shapes.Len() != 2*MaxKinds+6 {
			t.Errorf("%d kinds and %d one-offs make %d shapes", len(shapes.Kinds()), len(shapes.OneOffs), shapes.Len())
		}
	}
}

func TestCamera(t *testing.T) {
	stage := geom.Rect{Min: geom.V(100, 50), Max: geom.V(900, 450)}
	small, large := geom.Rect{Max: geom.V(200, 200)}, geom.Rect{Min: geom.V(-800, 0), Max: geom.V(800, 200)}
	var camera Camera
	settle := func(area geom.Rect) {
		for range 120 {
			camera.Update(stage, area, 1.0/60)
		}
	}
	if camera.Update(stage, small, 0); camera.ToScreen(small.Max) != geom.V(700, 450) {
		t.Errorf("the first view puts the corner at %v", camera.ToScreen(small.Max))
	}
	if settle(large); camera.Zoom != 0.5 {
		t.Errorf("the view followed to a zoom of %v, want 0.5", camera.Zoom)
	}
	pointer := geom.V(222, 333)
	under := camera.ToWorld(pointer)
	camera.ZoomAt(pointer, 1.01)
	if settle(small); camera.ToWorld(pointer).Sub(under).Len() > 1e-9 || camera.Zoom != 0.505 {
		t.Errorf("after zooming, %v became %v at a zoom of %v", under, camera.ToWorld(pointer), camera.Zoom)
	}
	camera.Fit()
	if settle(small); camera.Zoom != 2 {
		t.Errorf("Fit gave a zoom of %v, want 2", camera.Zoom)
	}
}
