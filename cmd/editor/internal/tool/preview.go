package tool

// Handles reports whether a press would be on an entity that the tool in hand works on.
func (k *Kit) Handles(p Pointer) bool {
	if k.picker != nil {
		return k.picker.at(p) != nil
	}
	switch k.name {
	case Select, Place, Link, Route:
		return !k.Pasting() && k.EntityAt(p) != nil
	default:
		return false
	}
}

// Drags reports whether a press in the preview would take hold of an entity to move it.
func (k *Kit) Drags(p Pointer) bool {
	return k.picker == nil && k.Handles(p) && (k.name == Select || k.name == Place) && !p.Shift && !p.Ctrl
}

// Finish ends a drag where it has got to.
func (k *Kit) Finish() { k.Tool().Release(Pointer{}) }

// Click is a press and a release in the preview, where shapes can't be dragged out.
func (k *Kit) Click(p Pointer) {
	t := k.Tool()
	if _, isShape := t.(*shape); !isShape {
		t.Press(p)
		t.Release(p)
	}
}
