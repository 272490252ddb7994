package geom

// Push is the shortest move that parts a shape a from a shape b that it overlaps.
type Push struct {
	// Normal has length 1 and points from b to a.
	Normal Vec
	// Depth is how far a has to move along Normal.
	Depth float64
}

// Hit is a moving shape's first touch of a still one, the wall.
type Hit struct {
	// Time is the share of the motion that has passed, from 0 to 1.
	Time float64
	// Normal has length 1 and points from the wall to the mover.
	Normal Vec
	// Wall is the wall's index, where several were given.
	Wall int
}

// Reflect returns velocity after a bounce without loss off a surface with the given unit normal.
func Reflect(velocity, normal Vec) Vec {
	return velocity.Sub(normal.Scale(2 * velocity.Dot(normal)))
}

// ElasticImpact returns the velocities of two masses after they meet without friction or loss. The
// unit normal points from b to a. Masses are above 0, and one of them may be infinite. Bodies that
// are not closing keep their velocities.
func ElasticImpact(velocityA Vec, massA float64, velocityB Vec, massB float64, normal Vec) (afterA, afterB Vec) {
	closing := max(0, velocityB.Sub(velocityA).Dot(normal))
	return velocityA.Add(normal.Scale(2 * closing / (1 + massA/massB))),
		velocityB.Sub(normal.Scale(2 * closing / (1 + massB/massA)))
}
