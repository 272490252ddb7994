package kernel

// Lengths are the thresholds that the kernels need. Package tolerance sets and explains them.
type Lengths struct {
	Margin, Graze, Slack, Touch, Embedding, Stray, Creep, Release float32
	// PushOut is the greatest speed at which an overlap is undone.
	PushOut float32
	// Dent is the overlap from which a contact is pressed in.
	Dent float32
	// JointClosing is the greatest speed at which a joint that is apart closes.
	JointClosing float32
}
