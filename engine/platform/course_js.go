package platform

import "syscall/js"

// FindCourse returns nil unless the page is a SCORM package.
func FindCourse() *Course {
	if !page.Get("isPackage").Bool() {
		return nil
	}
	found := page.Get("course")
	if !found.Truthy() {
		return &Course{}
	}
	course := &Course{
		IsFound:     true,
		PupilName:   found.Get("pupilName").String(),
		SuspendData: found.Get("suspendData").String(),
	}
	if found.Get("takesReports").Bool() {
		course.Send = senderTo(found)
	}
	return course
}

func senderTo(course js.Value) func(CourseReport, func(bool)) {
	var latest func(isAccepted bool)
	callback := js.FuncOf(func(_ js.Value, args []js.Value) any {
		go latest(args[0].Bool()) // A callback from the page must not block.
		return nil
	})
	return func(report CourseReport, answered func(bool)) {
		latest = answered
		values := map[string]any{
			"score":       report.Score,
			"isComplete":  report.IsComplete,
			"suspendData": report.SuspendData,
		}
		course.Call("report", values, callback)
	}
}
