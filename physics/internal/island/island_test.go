package island

import (
	"slices"
	"testing"

	"github.com/scree2d/scree/physics/internal/contact/contacttest"
	"github.com/scree2d/scree/physics/internal/joint"
	"github.com/scree2d/scree/physics/internal/slot"
	"github.com/scree2d/scree/physics/internal/tolerance"
)

func sizes(s *Set) (bodies []int) {
	for _, island := range s.List {
		if !island.Gone {
			bodies = append(bodies, len(island.Bodies))
		}
	}
	return slices.Sorted(slices.Values(bodies))
}

func TestContactsAndJointsMakeIslandsAndWallsDoNot(t *testing.T) {
	g := contacttest.New()
	first, second, third := g.Stack(0, 2), g.Stack(100, 3), g.Stack(200, 4)
	g.Joints.Add(slot.Entry{Serial: 1000}, joint.Def{A: first[0], B: second[2]})
	g.Joints.Add(slot.Entry{Serial: 1001}, joint.Def{A: first[0], B: joint.Ground})
	g.Joints.Add(slot.Entry{Serial: 1002}, joint.Def{A: third[0], B: joint.Ground})
	s := NewSet(g.Graph)
	g.Begin()
	if s.Update(); !slices.Equal(sizes(s), []int{4, 5}) {
		t.Errorf("the islands have %v bodies, want 4 and 5", sizes(s))
	}
}

func TestAnIslandIsTriedAgainOnlyAsOftenAsItCanAfford(t *testing.T) {
	for height, want := range map[int]int{2: tolerance.MostTries, 100: 5, 600: 0} {
		g := contacttest.New()
		first, second := g.Stack(0, height), g.Stack(100, height)
		s := NewSet(g.Graph)
		g.Begin()
		s.Update()
		tries := 0
		for ; s.Retry(0, first[0], second[0]); tries++ {
			s.List[s.Of(first[0])].Solved = true
		}
		if merged := s.Of(first[0]) == s.Of(second[0]); tries != want || merged != (want > 0) {
			t.Errorf("two stacks of %d got %d tries and became islands of %v, want %d tries", height, tries, sizes(s), want)
		}
	}
}

func TestAnIslandThatIsNoMoreHoldsNoMemory(t *testing.T) {
	g := contacttest.New()
	first, second := g.Stack(0, 2), g.Stack(100, 2)
	s := NewSet(g.Graph)
	g.Begin()
	s.Update()
	s.List[1].Trail = make([]Waypoint, 1)
	g.Joints.Add(slot.Entry{Serial: 1000}, joint.Def{A: first[0], B: second[0]})
	s.Invalidate()
	if s.Update(); len(s.List) != 1 || s.List[:2][1].Trail != nil {
		t.Errorf("%d islands are left, and the second still has the trail %v", len(s.List), s.List[:2][1].Trail)
	}
}
