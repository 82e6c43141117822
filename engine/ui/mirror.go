package ui

// This file is all that makes a screen run from the right. Scenes lay themselves
// out from the left, and the finished screen is turned round.

// mirroredIcons are those that point the way of reading.
var mirroredIcons = map[*Drawing]*Drawing{IconLeft: IconRight, IconRight: IconLeft}

// Mirror turns a Mirrored screen round, once all its nodes are known.
func (s *Screen) Mirror() {
	if !s.Mirrored {
		return
	}
	s.flip(s.Area, 0, 0)
	if outside := s.Outside; outside != nil {
		s.Outside = func(at Point) { outside(s.mirrorPoint(at)) }
	}
}

// mirrorPoint takes a point from the finished screen to where the scene thinks it is, or back.
func (s *Screen) mirrorPoint(at Point) Point {
	if s.Mirrored {
		at.X = s.Area.W - at.X
	}
	return at
}

// Unmirrored adds what has a left and a right of its own, such as a word's letters or a photo.
// Its box moves with the rest of the screen, and what is in it stays as it is.
func (s *Screen) Unmirrored(box Rect, add func()) {
	nodes, shapes := len(s.Nodes), len(s.Shapes)
	add()
	if s.Mirrored {
		s.flip(box, nodes, shapes)
	}
}

// flip turns the nodes and the shapes from two indexes on about the middle of a box.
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

// Reads gives the node with an ID the language of its text, so that a screen reader changes voice.
func (s *Screen) Reads(id, language string) {
	for i := len(s.Nodes) - 1; i >= 0; i-- {
		if s.Nodes[i].ID == id {
			s.Nodes[i].Language = language
			return
		}
	}
}
