package check

import (
	"cmp"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"raysmith/pkg/level"
	"raysmith/pkg/level/phrase"
	"raysmith/pkg/level/typeface"
)

// checkWords reports the faults of the game's replacements for the game program's own words.
func checkWords(r *run) {
	words := r.Library.Game().Words
	for _, typed := range slices.Sorted(maps.Keys(words)) {
		original, known := phrase.Find(typed)
		if !known {
			r.about(unknownWord, fmt.Sprintf("game.json replaces the words %q, which the game never says", typed))
			continue
		}
		lost, unknown := phrase.Mismatch(original, r.Library.Words().Say(original))
		if len(lost) > 0 {
			r.about(lostPlaceholder, fmt.Sprintf("the replacement of %q lacks %s", original, strings.Join(lost, " and ")))
		} else if len(unknown) > 0 {
			r.about(lostPlaceholder, fmt.Sprintf("the replacement of %q has %s, which stands for nothing", original, strings.Join(unknown, " and ")))
		}
	}
}

// checkGlyphs reports the texts that a player can see and the font can't draw.
func checkGlyphs(r *run) {
	game := r.Library.Game()
	font, err := r.checker.fonts.Load(r.Library, game.Font)
	if err != nil {
		r.media.use(level.GameFile, level.Point{}, false).fault(game.Font, "has a font that can't be used", err)
	}
	g := glyphs{r, font}
	g.checkGame(game)
	g.checkLevel()
	g.checkLabels()
}

type glyphs struct {
	*run
	font *typeface.Typeface
}

// lacking goes on from the name of something that has some texts. It is empty where all can be drawn.
func (g glyphs) lacking(texts ...string) string {
	const most = 8
	missing := g.font.Missing(strings.Join(texts, " "))
	if len(missing) == 0 {
		return ""
	}
	list := fmt.Sprintf("%q", string(missing[:min(len(missing), most)]))
	switch {
	case len(missing) == 1:
		list += fmt.Sprintf(" (%U)", missing[0])
	case len(missing) > most:
		list += fmt.Sprintf(" and %d more", len(missing)-most)
	}
	if g.font == nil {
		return "has " + list + ", which the built-in font can't draw: give the game a font that can"
	}
	return "has " + list + ", which neither " + path.Base(level.CleanPath(g.Library.Game().Font)) + " nor the built-in font can draw"
}

func (g glyphs) check(owner string, texts ...string) {
	if fault := g.lacking(texts...); fault != "" {
		g.about(missingGlyph, owner+" "+fault)
	}
}

func (g glyphs) checkGame(game *level.Game) {
	g.check("the game's title", game.Title)
	g.check("the game's opening", game.Opening)
	g.check("the game's ending", game.Ending)
	g.check("the text of the game's credits", game.Credits)
	if len(game.Words) > 0 {
		g.checkReplacements()
	}
}

// checkReplacements reports one problem for all the game's own words, since a whole translation has hundreds.
func (g glyphs) checkReplacements() {
	var first string
	var replacements []string
	for _, group := range phrase.Groups() {
		for _, original := range group.Phrases {
			if own := g.Library.Words().Say(original); !group.Web && g.font.Missing(own) != nil {
				first = cmp.Or(first, original)
				replacements = append(replacements, own)
			}
		}
	}
	owner := fmt.Sprintf("the replacement of %q", first)
	if len(replacements) > 1 {
		owner += fmt.Sprintf(", with %d more,", len(replacements)-1)
	}
	g.check(owner, replacements...)
}

func (g glyphs) checkLevel() {
	g.check("the level's name", cmp.Or(g.Level.Name, path.Base(g.Name)))
	for i := range g.Level.Entities {
		if fault := g.lacking(g.Level.Entities[i].Text); fault != "" {
			g.blame(missingGlyph, i, fault)
		}
	}
	for i := range g.Level.Rules {
		var texts []string
		for a := range g.Level.Rules[i].Actions() {
			texts = append(append(texts, a.Text, a.Speaker), a.Pages...)
			for _, choice := range a.Choices {
				texts = append(texts, choice.Text)
			}
		}
		if fault := g.lacking(texts...); fault != "" {
			g.blameRule(missingGlyph, i, fault)
		}
	}
}

// checkLabels goes through what the HUD names: items, pickups, weapons and their ammunition.
func (g glyphs) checkLabels() {
	for _, counters := range []map[string]level.Counter{g.Level.Counters, g.Library.Game().Counters} {
		for _, name := range slices.Sorted(maps.Keys(counters)) {
			g.check(fmt.Sprintf("the label of the item %q", name), counters[name].Label)
		}
	}
	for _, name := range g.Library.TypeNames(level.Pickup) {
		g.check(fmt.Sprintf("the label of the pickup type %q", name), cmp.Or(g.Library.Pickup(name).Label, name))
	}
	for _, name := range g.Library.WeaponNames() {
		if weapon := g.Library.Weapon(name); weapon.Animations[level.Standing].Given() { // the others are for NPCs
			g.check(fmt.Sprintf("the label or ammunition of the weapon %q", name), cmp.Or(weapon.Label, name), weapon.Ammo)
		}
	}
}
