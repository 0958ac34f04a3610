package engine

// HasTorch reports whether the player carries a torch.
func (p *Player) HasTorch() bool { return p.Torch }

// switchTorch turns the torch on or off, if the player has one.
func (w *World) switchTorch() {
	p := &w.Player
	if p.HasTorch() {
		p.TorchOn = !p.TorchOn
		w.emitOwn(Sounded, "torch", "")
	}
}
