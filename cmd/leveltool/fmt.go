package main

import "os"

type fmtCommand struct {
	Level  string `arg:"" help:"The level file."`
	Output string `short:"o" placeholder:"FILE" help:"Where to write; standard output without it."`
}

func (c *fmtCommand) Run() error {
	l, err := readLevel(c.Level)
	if err != nil {
		return err
	}
	if c.Output != "" {
		return l.Save(c.Output)
	}
	_, err = os.Stdout.Write(l.Encode())
	return err
}
