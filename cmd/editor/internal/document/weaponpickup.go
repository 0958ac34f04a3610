package document

import (
	"image"
	"reflect"
	"slices"

	"raysmith/pkg/level"
)

// offerWeapon declares a pickup that gives a new weapon, so that it can be put into a level at once.
func (e *Edit) offerWeapon(name string) {
	const rounds = 20
	lib := e.Library()
	w := lib.Weapon(name)
	if w == nil || w.Animations[level.Standing].Image == "" || lib.Pickup(name) != nil {
		return // only NPCs use one that has no picture
	}
	pickup := level.NewPickupType()
	pickup.Weapon = name
	pickup.Height = PickupTypes.height
	pickup.Tags = []string{"weapon"}
	pickup.Animations[level.Standing] = e.pickupPicture(w)
	if w.Ammo != "" {
		pickup.Ammo = map[string]int{w.Ammo: rounds}
	}
	PickupTypes.declare(e, name, pickup)
}

// pickupPicture is a weapon's icon, or else the first frame of it in the hand.
func (e *Edit) pickupPicture(w *level.WeaponType) level.Animation {
	if w.Icon != "" {
		return level.NewAnimation(w.Icon)
	}
	sizeOf := func(path string) image.Point {
		size, _ := e.doc.library.ImageSize(path) // without one the pickup is the whole picture
		return size
	}
	first := w.Animations[level.Standing].Cut(sizeOf)[0][0]
	a := level.NewAnimation(first.Path)
	if !first.Part.Empty() && first.Part.Size() != sizeOf(first.Path) {
		a.From = first.Part.Min
		a.Size = first.Part.Size()
		a.Frames = 1
	}
	return a
}

// updateWeaponPickup keeps the pickup that offerWeapon made in step with its weapon, until it is given a picture of its own.
func (e *Edit) updateWeaponPickup(name string, before *level.WeaponType) {
	lib := e.Library()
	pickup, now := lib.Pickup(name), lib.Weapon(name)
	if pickup == nil || before == nil || now == nil || !reflect.DeepEqual(pickup.Animations[level.Standing], e.pickupPicture(before)) {
		return
	}
	if picture := e.pickupPicture(now); picture.Image != "" && slices.Contains(PickupTypes.Own(e.doc), name) {
		PickupTypes.ChangeLook(e, name, func(l *level.Look) { l.Animations[level.Standing] = picture })
	}
}
