package level

import (
	"strings"

	"raysmith/pkg/level/internal/codec"
)

// Texture says what a texture id or name shows.
type Texture struct {
	// Image is another texture's name, or an image path.
	Image string
	// Frames are image paths, shown in turn at Rate frames a second; 0 means 8.
	Frames []string
	Rate   float64
	// Faces replace Image on single faces of a wall cell.
	Faces   TextureFaces
	Glow    bool
	Tags    []string
	Unknown Unknown

	// Damage is the health a second that it takes from a player who stands on it.
	Damage int
	// Footstep is the name or the path of the sound of a step on it.
	Footstep string
}

// TextureFaces holds a name or a path for each Side that has its own picture.
type TextureFaces struct {
	Images  [4]string
	Unknown Unknown
}

// IsPath tells a file's path, which has a dot, from a name.
func IsPath(nameOrPath string) bool { return strings.Contains(nameOrPath, ".") }

func textureValue(t *Texture) codec.Value {
	faces := make([]codec.Key, 0, len(sidesAsSaved))
	for _, side := range sidesAsSaved {
		faces = append(faces, key(side.String(), codec.Text(&t.Faces.Images[side]), "A name or a path."))
	}
	return codec.Short(&t.Image, codec.Object(codec.Inline, &t.Unknown,
		key("image", codec.Text(&t.Image), "Another texture's name, or an image path."),
		key("frames", wordsValue(&t.Frames), "Image paths, shown in turn."),
		key("rate", codec.Number(&t.Rate, 0, 0.01, 60), "Frames a second; 8 where absent."),
		key("faces", codec.Object(codec.Inline, &t.Faces.Unknown, faces...), "Pictures for single faces of a wall cell."),
		key("glow", codec.Flag(&t.Glow), "As bright in the dark as in the light."),
		since(2, key("damage", amountValue(&t.Damage), "As a floor, the health that it takes in a second.")),
		since(2, key("footstep", codec.Text(&t.Footstep), "As a floor, the sound of a step on it.")),
		key("tags", wordsValue(&t.Tags), "Words for the palette's search."),
	))
}
