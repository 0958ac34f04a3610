// Package menu declares the editor's commands. Each menu is a type whose fields are what its
// commands need. They act on the level that is shown when they run.
//
// W, A, S, D and the arrows are left to the preview.
package menu

import "raysmith/cmd/editor/internal/workspace"

// hasSelection is the Enabled of the commands that need one.
func hasSelection(levels *workspace.Levels) func() bool {
	return func() bool { return !levels.Shown().Doc.Selection().Empty() }
}
