package ui

import (
	"image"

	"raysmith/cmd/editor/internal/document"
	"raysmith/cmd/editor/internal/tool"
	"raysmith/cmd/editor/internal/view"
	"raysmith/pkg/level"
)

// This file holds the commands that take more than a line and open no dialog.

func (ed *Editor) useTool(name tool.Name) {
	ed.kit.Use(name)
	if name == tool.Place {
		ed.options.Hidden &^= view.Entities
	}
}

func (ed *Editor) useLayer(layer level.Layer) {
	ed.kit.Tool().Cancel()
	ed.kit.Layer = layer
	ed.kit.UsePaint(ed.kit.Paints[layer]...)
	ed.options.Hidden &^= view.PartOf(layer)
}

// undo first drops a gesture that is under way, and takes back no step with it.
func (ed *Editor) undo() {
	if !ed.kit.Tool().Cancel() {
		ed.doc.Undo()
	}
}

// escape steps back once: out of a gesture, a selection or the preview that fills the window.
func (ed *Editor) escape() {
	switch {
	case ed.kit.Tool().Cancel():
	case !ed.doc.Selection().Empty():
		ed.doc.Select(document.Selection{})
	case ed.layout.previewOnly:
		ed.togglePreview()
	}
}

// nudge moves the selection or, without one, the map.
func (ed *Editor) nudge(by image.Point, fine bool) {
	const panStep = 48
	if ed.doc.Selection().Empty() {
		ed.scene.Pan(-float64(by.X)*panStep*ed.options.Unit, -float64(by.Y)*panStep*ed.options.Unit)
	} else if !ed.doc.Editing() {
		ed.kit.Nudge(by, fine)
	}
}

// copy puts the selection on the system's clipboard, and reports whether it did.
func (ed *Editor) copy() bool {
	clip := ed.doc.Copy()
	if clip == nil {
		return false
	}
	text, err := clip.Encode()
	if ed.report(err); err == nil {
		ed.app.Clipboard().SetContent(string(text))
	}
	return err == nil
}

func (ed *Editor) cut() {
	if ed.copy() {
		ed.do("Cut", func(e *document.Edit) {
			e.Remove(ed.doc.Selection())
			e.Select(document.Selection{})
		})
	}
}

func (ed *Editor) paste() {
	clip, err := document.DecodeClip([]byte(ed.app.Clipboard().Content()))
	if ed.report(err); err == nil {
		ed.pasteClip("Paste", clip)
	}
}

// pasteClip has a clip follow the pointer, from where that is or else from the middle of the map.
func (ed *Editor) pasteClip(name string, clip *document.Clip) {
	at := ed.scene.Center()
	if p := ed.scene.Pointer; p != nil {
		at = p.At
	}
	ed.kit.Paste(name, clip, at.Cell())
}

func (ed *Editor) cameraToPointer() {
	if p := ed.scene.Pointer; p != nil && !p.InPreview() {
		ed.scene.PlaceCamera(p.At)
	} else {
		ed.scene.PlaceCamera(ed.scene.Center())
	}
}
