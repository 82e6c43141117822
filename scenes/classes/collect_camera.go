package classes

import (
	"context"
	"strconv"

	"parlour/engine/filetree"
	"parlour/engine/formats/share"
	"parlour/engine/locale"
	"parlour/engine/sound"
	"parlour/engine/ui"
)

const cameraPicture = "camera-picture"

var iconCamera = ui.Stroke(
	8,
	ui.Line(8, 30, 30, 30, 38, 17, 62, 17, 70, 30, 92, 30, 92, 83, 8, 83, 8, 30),
	ui.Circle(50, 55, 15),
)

// camera is the dialog in which pupils' codes are held up, one after another.
type camera struct {
	stop    func()          // nil while the camera is off
	status  error           // what there is to say about the latest code, or about the camera
	color   ui.Color        // of the status
	scanned map[string]bool // the codes that have counted
}

func cameraButton(s *ui.Screen, style ui.TileStyle, press func()) ui.Button {
	return ui.Button{ID: "scan", Label: s.Translate("collect.scan"), Icon: iconCamera, Style: style, Press: press}
}

func (c *Classes) openCamera() {
	c.closeCollect()
	c.releaseCamera()
	cam := &camera{scanned: map[string]bool{}}
	c.collector.camera = cam
	c.shell.Stage.Open(func(s *ui.Screen) { c.describeCamera(s, cam) })
	c.turnOn(cam)
}

func (c *Classes) turnOn(cam *camera) {
	cam.release()
	cam.status, cam.color = locale.NewMessage("collect.hold"), ui.Ink
	seen := func(text string) { c.shell.Jobs.Post(func() { c.readCode(cam, text) }) }
	failed := func(err error) {
		c.shell.Jobs.Post(func() {
			cam.release()
			c.tell(cam, err, sound.No)
		})
	}
	cam.stop = c.shell.Window.Device().Scanner.Start(cameraPicture, seen, failed)
}

func (cam *camera) release() {
	if cam.stop != nil {
		cam.stop()
		cam.stop = nil
	}
}

// releaseCamera must be called when the camera's dialog goes away.
func (c *Classes) releaseCamera() {
	if cam := c.collector.camera; cam != nil {
		cam.release()
		c.collector.camera = nil
	}
}

// BeforeSceneChange implements ui.Service.
func (c *Classes) BeforeSceneChange(string) { c.releaseCamera() }

// readCode stores the result in a code. It is no job, since a progress bar would cover the picture.
func (c *Classes) readCode(cam *camera, text string) {
	c.shell.Jobs.Background(func() func() {
		found := share.FindResults(context.Background(), filetree.OneFile("code.txt", []byte(text)))
		problems := c.loadFor(found.Results)
		return func() {
			c.shell.Notices.Report(problems...)
			switch {
			case found.IsEmpty():
				c.tell(cam, locale.NewMessage("collect.not-a-result"), sound.No)
			case len(found.Results) == 0:
				c.tell(cam, found.Problems()[0], sound.No)
			default:
				c.takeScanned(cam, text, found.Results[0])
			}
		}
	})
}

func (c *Classes) takeScanned(cam *camera, code string, result share.Result) {
	got := c.store([]share.Result{result})
	c.showClassOf(got)
	switch {
	case len(got.foreign) > 0:
		c.tell(cam, locale.NewMessage("collect.foreign-code", result.Name, result.SetName), sound.No)
	case got.trials > 0:
		c.tell(cam, locale.NewMessage("collect.trial", got.trials), sound.No)
	default:
		cam.scanned[code] = true
		c.tell(cam, locale.NewMessage("results.summary", result.Name, result.Known(), result.Total()), sound.Yes)
	}
}

// tell lets the teacher see and hear what came of a code.
func (c *Classes) tell(cam *camera, status error, effect sound.Name) {
	cam.status, cam.color = status, ui.Green
	if effect == sound.No {
		cam.color = ui.Red
	}
	c.shell.Voice.Play(effect)
	c.shell.Voice.Announce(c.shell.Prefs.Language().Explain(status))
}

func (c *Classes) describeCamera(s *ui.Screen, cam *camera) {
	leave := func() {
		c.releaseCamera()
		c.shell.Stage.Close()
	}
	style := s.Prose()
	style.Size, style.Color, style.Bold = s.Spacing(17, 24), cam.color, true
	// The status has a fixed height, so that the picture stays still while codes are aimed at it.
	statusHeight := s.Spacing(44, 64)
	if s.Narrow() {
		statusHeight = 88
	}
	status := ui.Fixed(statusHeight, func(box ui.Rect) {
		s.Label("message", box, s.Language.Explain(cam.status), style)
	})
	buttons := []ui.Button{{ID: "close", Label: s.Translate("button.close"), Press: leave}}
	if cam.stop == nil {
		buttons[0].Style = ui.OnPaper
		buttons = []ui.Button{cameraButton(s, ui.Primary, func() { c.turnOn(cam) }), buttons[0]}
	}
	s.ShowDialog(ui.Dialog{
		ID:      "camera",
		Title:   s.Translate("collect.scanned", len(cam.scanned)),
		Width:   640,
		Back:    leave,
		Body:    []ui.Block{status, cam.picture(s)},
		Buttons: buttons,
	})
}

// picture is the place over which the page shows what the camera sees.
func (cam *camera) picture(s *ui.Screen) ui.Block {
	return func(width, room float64) (float64, func(ui.Rect)) {
		return min(room, width*0.75), func(box ui.Rect) {
			label := s.Translate("collect.camera-picture")
			s.Add(ui.Node{ID: cameraPicture, Label: label, Value: strconv.Itoa(len(cam.scanned)), Box: box})
			s.Fill(box, 14, ui.Recess)
			s.Draw(box.Centre(72, 72).Square(), iconCamera, ui.SoftInk)
		}
	}
}
