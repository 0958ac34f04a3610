package dialog

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"raysmith/cmd/editor/internal/document"
	"raysmith/cmd/editor/internal/ui/control"
	"raysmith/cmd/editor/internal/ui/form"
	"raysmith/pkg/level"
	"raysmith/pkg/level/phrase"
)

// languageTab is the tab of Game Settings with the font, and the game program's own words beside their replacements.
type languageTab struct {
	form   *form.Form
	search *control.Entry
	groups *control.Choice
	// group is listed while nothing is searched for.
	group phrase.Group
}

func addLanguageRows(f *form.Form) {
	t := &languageTab{form: f, search: control.NewEntry("Search all words"), group: phrase.Groups()[0]}
	t.search.OnChanged = func(string) { f.Rebuild(t.addRows) }
	t.groups = control.NewChoice(t.offerGroups)
	t.addRows(f)
}

func (t *languageTab) offerGroups() {
	var items []*fyne.MenuItem
	for _, group := range phrase.Groups() {
		items = append(items, fyne.NewMenuItem(group.Name, func() {
			t.group = group
			t.search.SetText("")
			t.form.Rebuild(t.addRows)
		}))
	}
	control.Drop(t.groups, items...)
}

func (t *languageTab) addRows(f *form.Form) {
	const mostRows = 40
	f.Add(gameSource(f.Level.Doc).Choice("Font", "A TTF, OTF or TTC file. What it lacks is drawn in the built-in font.", "built in",
		form.Fixed(f.Options.FontFile("fonts")), func(g *level.Game) *string { return &g.Font }))
	f.Heading("The game's own words")
	f.Wide(container.NewGridWithColumns(2, t.groups, t.search))
	t.groups.Set(t.group.Name, "")
	listed := t.group.Phrases
	if query := strings.TrimSpace(t.search.Text); query != "" {
		t.groups.Set("", "all parts")
		listed = phrasesWith(query, f.Level.Doc.Library().Words())
	}
	for _, original := range listed[:min(len(listed), mostRows)] {
		f.Wide(container.NewGridWithColumns(2, control.Note(original), f.Control(replacement(f.Level.Doc, original))))
	}
	if len(listed) == 0 {
		f.Wide(control.Note("Nothing matches."))
	} else if len(listed) > mostRows {
		f.Wide(control.Note(fmt.Sprintf("%d more match. Type more of the words.", len(listed)-mostRows)))
	}
}

// phrasesWith searches the originals and their replacements.
func phrasesWith(query string, words phrase.Book) (found []string) {
	for _, group := range phrase.Groups() {
		for _, original := range group.Phrases {
			if strings.Contains(strings.ToLower(original+"\n"+words.Say(original)), strings.ToLower(query)) {
				found = append(found, original)
			}
		}
	}
	return found
}

// replacement is the field for a phrase, however game.json spells the original.
func replacement(doc *document.Document, original string) form.Property {
	isSpelling := func(typed, _ string) bool {
		found, _ := phrase.Find(typed)
		return found == original
	}
	get := func(g *level.Game) (v level.Value) {
		for _, typed := range slices.Sorted(maps.Keys(g.Words)) {
			if isSpelling(typed, "") {
				v.Text = g.Words[typed]
			}
		}
		return v
	}
	set := func(g *level.Game, v level.Value) {
		g.Words = maps.Clone(g.Words)
		maps.DeleteFunc(g.Words, isSpelling)
		if strings.TrimSpace(v.Text) != "" {
			g.Words = document.With(g.Words, original, v.Text)
		}
	}
	return gameSource(doc).Property(level.Field{Label: "Words for “" + original + "”"}, get, set)
}
