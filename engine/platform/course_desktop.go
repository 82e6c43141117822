//go:build !js

package platform

// FindCourse returns nil, since only a page can be part of a course.
func FindCourse() *Course { return nil }
