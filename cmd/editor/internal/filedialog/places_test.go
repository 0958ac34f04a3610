package filedialog

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
)

func TestPlacesAreThoseThatExistEachOnce(t *testing.T) {
	home := t.TempDir()
	t.Setenv("HOME", home)
	t.Setenv("USERPROFILE", home)
	game, pictures := filepath.Join(home, "keep"), filepath.Join(home, "Pictures")
	for _, dir := range []string{game, pictures} {
		if err := os.Mkdir(dir, 0o777); err != nil {
			t.Fatal(err)
		}
	}
	want := append([]Place{{"keep", game}, {"Pictures", pictures}, {"Home", home}}, drives()...)
	if got := Places(game, "", pictures); !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}
}

func TestAfterADoubleClickDialogsOpenInTheUsersDocuments(t *testing.T) {
	home := t.TempDir()
	t.Setenv("HOME", home)
	t.Chdir(home)
	documents := userFolder(home, "Documents")
	if err := os.MkdirAll(documents, 0o777); err != nil {
		t.Fatal(err)
	}
	if got := FirstDir(); got != home {
		t.Errorf("from a terminal it is %s", got)
	}
	program, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	t.Chdir(filepath.Dir(program))
	if got := FirstDir(); got != documents {
		t.Errorf("from the program's folder it is %s", got)
	}
}
