package contact_test

import (
	"testing"

	"github.com/scree2d/scree/physics/geom"
	"github.com/scree2d/scree/physics/internal/body"
	"github.com/scree2d/scree/physics/internal/body/bodytest"
	"github.com/scree2d/scree/physics/internal/contact/contacttest"
	"github.com/scree2d/scree/physics/internal/kernel"
)

func TestNoBodyHasTwoContactsOfOneColour(t *testing.T) {
	g := contacttest.New()
	for column := range 6 {
		g.Stack(16*float64(column), 6)
	}
	g.Begin()
	taken := map[[2]int32]bool{}
	for _, link := range g.Links {
		for _, id := range [...]int32{link.A, link.B} {
			key := [2]int32{id, int32(link.Colour)}
			if link.Colour == 0 || g.Bodies.Bodies[id].Kind != body.Dynamic {
				continue
			} else if taken[key] {
				t.Errorf("body %d has colour %d twice", id, link.Colour)
			}
			taken[key] = true
		}
	}
	if len(taken) < 2*(30+30) {
		t.Errorf("the contacts have %d ends, too few for a block of crates", len(taken))
	}
}

func TestAContactIsMadeOnlyForAPathThatArrives(t *testing.T) {
	for velocity, want := range map[geom.Vec]int32{{X: 6000}: 1, {X: 4000}: 0, {X: -6000}: 0, {X: 6000, Y: 1500}: 0} {
		for _, kind := range []body.Kind{body.Static, body.Dynamic} {
			g := contacttest.New()
			g.Store.Put(kind, bodytest.Crate(), 100, 0)
			shot := g.Store.Put(body.Dynamic, bodytest.Crate(), 0, 0)
			g.Bodies.Bodies[shot].Velocity = velocity
			if g.Begin(); g.Contacts(shot) != want {
				t.Errorf("at %v towards a body of kind %d there are %d contacts, want %d", velocity, kind, g.Contacts(shot), want)
			}
		}
	}
}

func TestASeamMakesNoContactAgainstTheWay(t *testing.T) {
	g := contacttest.New()
	g.Store.Put(body.Static, bodytest.Def(bodytest.Squares(0, 16, 32)), 0, 0)
	slider := g.Store.Put(body.Dynamic, bodytest.Crate(), -0.5, -15.6) // sunk in by more than a graze
	g.Bodies.Bodies[slider].Velocity = geom.V(600, 0)
	g.Begin()
	for id := range g.Of(slider) {
		if g.Links[id].Colour != 0 && g.Pairs[id].Normal.Y != -1 {
			t.Errorf("a contact has the normal %v", g.Pairs[id].Normal)
		}
	}
	if g.Contacts(slider) < 2 {
		t.Errorf("it has %d contacts, want one with each of the tiles that it slides over", g.Contacts(slider))
	}
}

func TestABatchThatIsNotFullReadsOnlyItsOwnPieces(t *testing.T) {
	for _, kernels := range []kernel.Set{kernel.Plain(), kernel.Fastest()} {
		for name, def := range map[string]body.Def{"crates": bodytest.Crate(), "balls": convexDef(t, 8, geom.Vec{})} {
			for count := 1; count <= kernel.Width; count++ {
				g := contacttest.New()
				g.Bodies.Kernels = kernels
				gone := g.Store.Put(body.Dynamic, def, -100, 0)
				var lower []int32
				for i := range count {
					x := 100 * float64(i)
					g.Store.Put(body.Static, bodytest.Crate(), x, 0)
					g.Store.Put(body.Dynamic, def, x, -32)
					lower = append(lower, g.Store.Put(body.Dynamic, def, x, -16))
				}
				// A free slot keeps its hull's index when the hulls are numbered anew.
				g.Bodies.Placings[g.Bodies.Bodies[gone].FirstPiece].Hull = int32(len(g.Bodies.Hulls))
				g.Bodies.Remove(gone)
				g.Begin()
				for _, id := range lower {
					if got := g.Contacts(id); got != 2 {
						t.Errorf("%d stacks of %s with %+v: body %d has %d contacts, want 2", count, name, kernels, id, got)
					}
				}
			}
		}
	}
}
