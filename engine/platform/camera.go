package platform

// CodeScanner reads QR codes with a camera.
type CodeScanner interface {
	// IsAvailable reports whether there is a camera, and a way to read codes from it.
	IsAvailable() bool
	// Start turns the camera on, and shows its picture in the node with an ID. It does not block. Seen is told each
	// code as it comes into sight, and failed what to do if the camera stops. Both are called off the game loop.
	// Stop lets the camera go, and must be called once, also after a failure.
	Start(nodeID string, seen func(text string), failed func(error)) (stop func())
}
