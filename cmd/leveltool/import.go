package main

import (
	"fmt"
	"maps"
	"os"
	"text/tabwriter"

	"raysmith/cmd/internal/importer"
	"raysmith/pkg/level/convert"
)

// legendFlag is --legend, which import and export share.
type legendFlag struct {
	Legend []string `sep:"none" placeholder:"SYMBOL=MEANING,..." help:"What symbols stand for, such as 9=npc:guard,10=player."`
}

func (f *legendFlag) legend() (convert.Legend, error) {
	all := convert.Legend{}
	for _, text := range f.Legend {
		legend, err := convert.ParseLegend(text)
		if err != nil {
			return nil, fmt.Errorf("--legend: %w", err)
		}
		maps.Copy(all, legend)
	}
	return all, nil
}

type importCommand struct {
	File      string `arg:"" help:"A text grid, an array in source code, a Cosplore3D level, a cub3D scene or a Tiled map."`
	Output    string `short:"o" required:"" placeholder:"LEVEL" help:"The level to write. Its pictures go into a folder beside it."`
	Walls     string `placeholder:"LAYER" help:"The layer, or the array, that holds the walls."`
	Separator string `placeholder:"WORD" help:"What is between the cells of a text grid: comma, semicolon, tab, bar, space, none, or any one character."`
	legendFlag
	Textures string `type:"existingdir" placeholder:"FOLDER" help:"One more folder in which to look for the map's pictures."`
	Force    bool   `help:"Replace LEVEL if it exists."`
}

func (c *importCommand) Run() (err error) {
	options := convert.Options{Walls: c.Walls, Separator: c.Separator}
	if options.Legend, err = c.legend(); err != nil {
		return err
	}
	if err := importer.CheckOutput(c.File, c.Output, c.Force); err != nil {
		return err
	}
	if options.Game, err = importer.Game(c.Output); err != nil {
		return err
	}
	if c.Textures != "" {
		options.Pictures = os.DirFS(c.Textures)
	}
	result, err := importer.Read(c.File, options)
	if err != nil {
		return err
	}
	if err := importer.Save(result, c.Output); err != nil {
		return err
	}
	for _, text := range result.Notes {
		note("%s", text)
	}
	if result.Missing != nil && c.Textures == "" {
		note("--textures names a folder in which to look for what is missing.")
	}
	return printImport(c.Output, result)
}

func printImport(path string, r *convert.Result) error {
	out := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	fmt.Fprintf(out, "%s: %d×%d cells (%s; entities: %d, pictures: %d)\n",
		path, r.Level.Walls.Width, r.Level.Walls.Height, r.Format, len(r.Level.Entities), len(r.Files))
	if len(r.Layers) > 1 {
		fmt.Fprintf(out, "walls: %q, of %q\n", r.Walls, r.Layers)
	}
	fmt.Fprintln(out, "legend:")
	for _, s := range r.Symbols {
		fmt.Fprintf(out, "  %s=%s\t%d", s.Name, s.Meaning, s.Count)
		if s.Meaning != s.Guess {
			fmt.Fprintf(out, " (the guess was %s)", s.Guess)
		}
		fmt.Fprintln(out)
	}
	return out.Flush()
}
