package prefs

import (
	"io/fs"
	"syscall/js"
)

// Store is the prefix of the game's keys in the browser's localStorage.
type Store string

// UserStore returns the game's part of localStorage.
func UserStore() Store { return "raysmith/" }

func (s Store) describe(name string) string { return string(s) + name }

// call turns the exception of a browser that refuses storage into an error.
// Reflect.get is a call, and so one whose exception Go can recover from.
func (s Store) call(method, name string, value string) (result js.Value, err error) {
	defer func() {
		if recover() != nil {
			err = errNoStorage
		}
	}()
	storage := js.Global().Get("Reflect").Call("get", js.Global(), "localStorage")
	return storage.Call(method, s.describe(name), value), nil
}

func (s Store) read(name string) ([]byte, error) {
	item, err := s.call("getItem", name, "")
	if err != nil || item.IsNull() {
		return nil, fs.ErrNotExist
	}
	return []byte(item.String()), nil
}

func (s Store) write(name string, data []byte) error {
	_, err := s.call("setItem", name, string(data))
	return err
}

func (s Store) rename(from, to string) error {
	data, err := s.read(from)
	if err == nil {
		err = s.write(to, data)
	}
	if err == nil {
		err = s.remove(from)
	}
	return err
}

func (s Store) remove(name string) error {
	_, err := s.call("removeItem", name, "")
	return err
}
