package lab

import (
	"fmt"
	"slices"

	"github.com/scree2d/scree/games"
	"github.com/scree2d/scree/internal/draw"
	"github.com/scree2d/scree/internal/quantity"
	"github.com/scree2d/scree/physics"
	"github.com/scree2d/scree/physics/scene"
)

// The actions that read and measure.
const (
	Use          games.Action = "use"       // Value is an Instrument; the one in use is put down
	ReadNext     games.Action = "read next" // chooses the next dynamic body or joint
	BringForward games.Action = "forward"   // Value is the index of the subject to list the numbers of
	Drop         games.Action = "drop"      // lets go of the subject that is listed
	Graph        games.Action = "graph"     // Value is a quantity.Quantity
	PutAway      games.Action = "put away"  // takes away the instrument, the subjects and the rules
	ToggleSum    games.Action = "sum"
	ToggleTrails games.Action = "trails"
	TogglePixels games.Action = "pixels"
)

// Instrument is what the pointer measures with, in place of playing the game.
type Instrument uint8

// The instruments.
const (
	NoInstrument Instrument = iota
	Reader
	Ruler
	Protractor
)

// MostSubjects is how many bodies and joints can be chosen at once: one for each hue.
const MostSubjects = len(draw.Palette{}.Hues)

// Numbers is what the player reads of a game.
type Numbers struct {
	Units quantity.Units
	// Stated says that the scene has a scale of its own.
	Stated   bool
	Subjects []Subject
	// Listed is the index of the subject whose numbers and forces are shown.
	Listed      int
	Graphed     quantity.Quantity
	Sum, Trails bool
	// Length and Angle are what the ruler and the protractor read, in the scene's units, or 0.
	Length, Angle float64
}

// Subject is a chosen body or joint.
type Subject struct {
	Name    string
	Hue     int
	IsJoint bool
	// Now is nil at a moment in which the subject does not exist.
	Now *quantity.Reading
	// Readings come in the order of time. They never change, so frames can share them.
	Readings []quantity.Reading

	thing
	// item is the subject in the game's design, if it is a part of that.
	item item
}

// Any reports whether anything is chosen or measured.
func (n *Numbers) Any() bool { return len(n.Subjects) > 0 || n.Length > 0 || n.Angle > 0 }

// Curves returns what the graph shows: a curve for each subject that has the quantity, and then
// their sum if that is wanted. A curve's hue is its subject's, and the sum's is -1.
func (n *Numbers) Curves() (curves []quantity.Curve, hues []int) {
	for _, s := range n.Subjects {
		if n.Graphed.Applies(s.IsJoint) {
			curves, hues = append(curves, quantity.CurveOf(s.Name, s.Readings, n.Graphed, n.Units)), append(hues, s.Hue)
		}
	}
	if n.Sum && len(curves) > 1 {
		curves, hues = append(curves, quantity.Sum(curves)), append(hues, -1)
	}
	return curves, hues
}

// A scaled game may state a scale, and a named one may name its bodies.
type (
	scaled interface{ Scale() scene.Scale }
	named  interface{ Name(physics.Body) string }
)

// numbers is the lab's side of Numbers.
type numbers struct {
	Numbers
	// pointer is where the reader is, if it is on the stage. Bodies may move under it.
	pointer           *games.Command
	ruler, protractor rule
	forces            []quantity.Force
}

// measure obeys a command, and reports whether it was one for the numbers or an instrument.
func (l *Lab) measure(command games.Command) bool {
	n := &l.numbers
	switch command.Action {
	case Use:
		n.pointer, n.ruler, n.protractor = nil, n.ruler.letGo(), n.protractor.letGo()
		l.edit(games.Command{Action: games.Leave}) // the pointer is the instrument's now
	case ReadNext:
		l.choose(n.next(l.game.World()))
	case BringForward:
		n.list(int(command.Value))
	case Drop:
		n.drop(func(s Subject) bool { return s.thing == n.Subjects[n.Listed].thing })
	case PutAway:
		n.clear()
	case Graph:
		n.Graphed = quantity.Quantity(command.Value)
	case ToggleSum:
		n.Sum = !n.Sum
	case ToggleTrails:
		n.Trails = !n.Trails
	case TogglePixels:
		n.Units.Pixels = !n.Units.Pixels
	case games.Point, games.Press, games.Release, games.Leave:
		return l.controls.Instrument != NoInstrument && l.handle(command)
	default:
		return false
	}
	return true
}

// handle gives the pointer to the instrument in use, and reports whether the game need not know.
func (l *Lab) handle(pointer games.Command) bool {
	n, world := &l.numbers, l.game.World()
	switch {
	case l.controls.Instrument == Ruler:
		n.ruler.do(pointer, world, 2)
	case l.controls.Instrument == Protractor:
		n.protractor.do(pointer, world, 3)
	case pointer.Action == games.Leave:
		n.pointer = nil
	case pointer.Action == games.Point:
		n.pointer = &pointer
	case pointer.Action == games.Press:
		l.choose(thingAt(world, pointer))
	}
	if pointer.Action == games.Release { // the game may be waiting for it
		l.edit(pointer)
		l.edit(games.Command{Action: games.Leave})
	}
	return true
}

// Read makes a subject of the first body with a name, if there is one.
func (l *Lab) Read(name string) {
	game, has := l.game.(named)
	for body := range l.game.World().Bodies() {
		if has && game.Name(body) == name {
			l.choose(bodyThing(l.game.World(), body))
			return
		}
	}
}

// choose adds a subject, in place of the oldest if there is no room, and lists its numbers.
func (l *Lab) choose(t thing) {
	n := &l.numbers
	if t == (thing{}) {
		return
	}
	l.trackAll()
	if at := n.indexOf(t); at >= 0 {
		n.list(at)
		return
	}
	if len(n.Subjects) == MostSubjects {
		n.Subjects = slices.Delete(n.Subjects, 0, 1)
	}
	s := Subject{thing: t, IsJoint: t.isJoint, Name: l.nameOf(t)}
	for slices.ContainsFunc(n.Subjects, func(other Subject) bool { return other.Hue == s.Hue }) {
		s.Hue++
	}
	for base, count := s.Name, 2; slices.ContainsFunc(n.Subjects, func(other Subject) bool { return other.Name == s.Name }); count++ {
		s.Name = fmt.Sprintf("%s (%d)", base, count)
	}
	l.track(&s)
	l.lookBack(&s)
	n.Subjects = append(n.Subjects, s)
	n.list(len(n.Subjects) - 1)
	l.record()
}

// nameOf returns a thing's name in the scene, or else its number there.
func (l *Lab) nameOf(t thing) string {
	world := l.game.World()
	if t.isJoint {
		return fmt.Sprint(t.joint().Kind(), " ", slices.Index(slices.Collect(world.Joints()), t.joint()))
	}
	if game, has := l.game.(named); has && game.Name(t.body()) != "" {
		return game.Name(t.body())
	}
	return fmt.Sprint("body ", slices.Index(slices.Collect(world.Bodies()), t.body()))
}

func (n *numbers) indexOf(t thing) int {
	return slices.IndexFunc(n.Subjects, func(s Subject) bool { return s.thing == t })
}

// list shows a subject's numbers, and sees that the graph has a curve.
func (n *numbers) list(index int) {
	if n.Listed = max(min(index, len(n.Subjects)-1), 0); len(n.Subjects) == 0 {
		return
	}
	if !slices.ContainsFunc(n.Subjects, func(s Subject) bool { return n.Graphed.Applies(s.IsJoint) }) {
		n.Graphed = quantity.JointForce
		if !n.Subjects[n.Listed].IsJoint {
			n.Graphed = quantity.Speed
		}
	}
}

func (n *numbers) drop(unwanted func(Subject) bool) {
	n.Subjects = slices.DeleteFunc(slices.Clone(n.Subjects), unwanted)
	n.list(n.Listed)
}

// next returns the dynamic body or the joint that follows the listed subject, in a round.
func (n *numbers) next(world *physics.World) thing {
	var round []thing
	for body := range world.Bodies() {
		if body.Type() == physics.Dynamic {
			round = append(round, bodyThing(world, body))
		}
	}
	for joint := range world.Joints() {
		round = append(round, jointThing(world, joint))
	}
	switch {
	case len(round) == 0:
		return thing{}
	case len(n.Subjects) == 0:
		return round[0]
	}
	return round[(slices.Index(round, n.Subjects[n.Listed].thing)+1)%len(round)]
}

// clear takes away all that is chosen or measured, and keeps the switches.
func (n *numbers) clear() {
	*n = numbers{Numbers: Numbers{Units: n.Units, Graphed: n.Graphed, Sum: n.Sum, Trails: n.Trails}}
}
