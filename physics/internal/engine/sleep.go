package engine

// noteCalm adds up the time for which a body has hardly moved. One that nothing holds is calm only if
// nothing moves it at all, or it would fall asleep at the top of its path.
func (w *World) noteCalm(body *Body, node *node, weightless bool) {
	if !w.Settings.Sleep {
		node.calmTime, node.calm = 0, false
		return
	}
	speed := body.travel(motion{body.Center.Sub(body.Start.Center), body.Angle - body.Start.Angle}) / w.time
	calm := speed < w.sleepSpeed
	if weightless {
		// Without weight there is no friction, and a slow drift goes on for ever.
		calm = speed < w.sleepSpeed/1000
	} else if !node.pushed {
		calm = false
	}
	if node.calmTime += float32(w.time); !calm {
		node.calmTime = 0
	}
	node.calm = node.calmTime >= sleepTime
}

// sleep stops a body where the step began.
func (w *World) sleep(id int32) {
	body := &w.Bodies[id]
	body.State = State{Center: body.Start.Center, Angle: body.Start.Angle}
	body.Start, body.expected = body.State, motion{}
	body.Asleep, w.nodes[id].asleep, w.nodes[id].pushed = true, true, true
	w.awake--
}

// wake keeps a body from sleeping for a while. The rest of its island wakes with it.
func (w *World) wake(id int32) {
	body, node := &w.Bodies[id], &w.nodes[id]
	if body.Asleep {
		body.Asleep, node.asleep, w.regroup = false, false, true
		w.awake++
	}
	node.calmTime, node.calm, w.idle = 0, false, false
}

// rouse wakes a body if it sleeps.
func (w *World) rouse(id int32) {
	if w.nodes[id].asleep && w.nodes[id].dynamic {
		w.wake(id)
	}
}
