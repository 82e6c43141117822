package ui

// This file implements right-to-left screens. Scenes lay themselves out from the left, and the finished screen is
// mirrored.

// mirroredIcons maps each icon that points in the reading direction to its opposite.
var mirroredIcons = map[*Drawing]*Drawing{
	IconLeft:  IconRight,
	IconRight: IconLeft,
	IconUndo:  IconRedo,
	IconRedo:  IconUndo,
}

// Mirror flips a Mirrored screen horizontally. It is called after all nodes have been added.
func (s *Screen) Mirror() {
	if !s.Mirrored {
		return
	}
	s.flip(s.Area, 0, 0)
	if outside := s.Outside; outside != nil {
		s.Outside = func(at Point) { outside(s.mirrorPoint(at)) }
	}
}

// mirrorPoint converts a point between the finished screen's coordinates and the scene's, in either direction.
func (s *Screen) mirrorPoint(at Point) Point {
	if s.Mirrored {
		at.X = s.Area.W - at.X
	}
	return at
}

// PointerAt is where the pointer is, in the coordinates that the scene lays itself out in.
func (s *Screen) PointerAt() Point { return s.mirrorPoint(s.Pointer.At) }

// Unmirrored adds content that must not be mirrored, such as a word's letters or a photo. Its box moves with the
// rest of the screen, but the content keeps its order.
func (s *Screen) Unmirrored(box Rect, add func()) {
	nodes, shapes := len(s.Nodes), len(s.Shapes)
	if !s.Mirrored {
		add()
		return
	}
	// The content is flipped twice, so it has to meet the pointer flipped twice too.
	pointer := s.Pointer.At
	s.Pointer.At.X = s.Area.W - (box.X + box.Right() - s.PointerAt().X)
	add()
	s.Pointer.At = pointer
	s.flip(box, nodes, shapes)
}

// flip mirrors nodes and shapes about the middle of a box, starting at firstNode and firstShape.
func (s *Screen) flip(about Rect, firstNode, firstShape int) {
	sum := about.X + about.Right()
	flipped := func(box Rect) Rect { return Rect{sum - box.Right(), box.Y, box.W, box.H} }
	for i := firstNode; i < len(s.Nodes); i++ {
		node := &s.Nodes[i]
		node.Box = flipped(node.Box)
		if node.box != nil {
			node.box.frame, node.box.line = flipped(node.box.frame), flipped(node.box.line)
		}
		if drag := node.Drag; drag != nil {
			node.Drag = func(at Point) { drag(Point{sum - at.X, at.Y}) }
		}
		if release := node.Release; release != nil {
			node.Release = func(at Point) bool { return release(Point{sum - at.X, at.Y}) }
		}
	}
	for i := firstShape; i < len(s.Shapes); i++ {
		shape := &s.Shapes[i]
		shape.Box = flipped(shape.Box)
		shape.Tilt = -shape.Tilt
		shape.Motion.X = sum*shape.Motion.ShrinkX - shape.Motion.X
		if other := mirroredIcons[shape.Drawing]; other != nil {
			shape.Drawing = other
		}
	}
}

// SetNodeLanguage gives the node with an ID the language of its text, so that a screen reader changes voice.
func (s *Screen) SetNodeLanguage(id, language string) {
	for i := len(s.Nodes) - 1; i >= 0; i-- {
		if s.Nodes[i].ID == id {
			s.Nodes[i].Language = language
			return
		}
	}
}
