package codec

import (
	"fmt"
	"maps"
	"slices"
)

// Key is one member of an Object.
type Key struct {
	Name     string
	Value    Value
	Help     string
	Required bool
	// Since is the format's version that the key came in; 0 means the first.
	// In an older file, a member of that name is an unknown one.
	Since int
}

// Object has the given keys, written in that order. Members with other names
// go to unknown, and are written last, sorted by name.
func Object[M ~map[string]T, T ~string](layout Layout, unknown *M, keys ...Key) Value {
	o := object[M, T]{layout: layout, unknown: unknown, keys: keys}
	for i, k := range keys {
		if k.Since > 1 || k.Value.Walk != nil {
			o.walked = append(o.walked, &keys[i])
		}
	}
	return Value{Read: o.read, Write: o.write, Absent: o.absent, Reset: o.reset, Walk: o.walk, Schema: o.schema}
}

type object[M ~map[string]T, T ~string] struct {
	layout  Layout
	unknown *M
	keys    []Key
	// walked holds the keys that a Walker must look at.
	walked []*Key
}

func (o object[M, T]) reset() {
	for _, k := range o.keys {
		if k.Value.Reset != nil {
			k.Value.Reset()
		}
	}
}

func (o object[M, T]) absent() bool {
	return len(*o.unknown) == 0 && !slices.ContainsFunc(o.keys, func(k Key) bool { return !k.Value.Absent() })
}

func (o object[M, T]) read(r *Reader) {
	o.reset()
	start := r.Offset()
	seen := make([]bool, len(o.keys))
	r.Members(func(name string, _ int) {
		i := slices.IndexFunc(o.keys, func(k Key) bool { return k.Name == name && k.Since <= r.Version })
		switch {
		case i < 0:
			var text T
			Raw(&text).Read(r)
			if *o.unknown == nil {
				*o.unknown = M{}
			}
			(*o.unknown)[name] = text
		case r.Next() == 'n' && !o.keys[i].Required && !o.keys[i].Value.keepsNull:
			r.token()
		default:
			seen[i] = true
			o.keys[i].Value.Read(r)
		}
	})
	for i, k := range o.keys {
		if k.Required && !seen[i] && k.Since <= r.Version {
			r.Fail(start, o.missing(k.Name))
		}
	}
}

func (o object[M, T]) missing(name string) string {
	if found := Fold(name, slices.Sorted(maps.Keys(*o.unknown))); found != name {
		return fmt.Sprintf("the key %q is missing: %q differs in letter case or spaces", name, found)
	}
	return fmt.Sprintf("the key %q is missing", name)
}

func (o object[M, T]) write(w *Writer) {
	names := make([]string, 0, len(o.keys))
	known := make([]func(*Writer), 0, len(o.keys))
	for _, k := range o.keys {
		if k.Required || !k.Value.Absent() {
			names, known = append(names, k.Name), append(known, k.Value.Write)
		}
	}
	if len(*o.unknown) > 0 {
		names = append(names, slices.Sorted(maps.Keys(*o.unknown))...)
	}
	w.members(o.layout, names, func(i int) {
		if i < len(known) {
			known[i](w)
		} else {
			w.raw(string((*o.unknown)[names[i]]))
		}
	})
}

func (o object[M, T]) schema() *Schema {
	s := &Schema{Type: "object", Properties: map[string]*Schema{}}
	for _, k := range o.keys {
		s.Properties[k.Name] = k.Value.Schema()
		s.Properties[k.Name].Description = k.Help
		s.Properties[k.Name].Since = k.Since
		if k.Required {
			s.Required = append(s.Required, k.Name)
		}
	}
	return s
}

// Short lets an object that has nothing but the string *p be written as that string alone.
func Short(p *string, object Value) Value {
	v := object
	v.Read = func(r *Reader) {
		if r.Next() == '"' {
			object.Reset()
			*p = r.Text()
		} else if r.expect('{', "a string or an object") {
			object.Read(r)
		}
	}
	v.Write = func(w *Writer) {
		text := *p
		*p = ""
		alone := object.Absent()
		*p = text
		if alone {
			w.Text(text)
		} else {
			object.Write(w)
		}
	}
	v.Schema = func() *Schema { return &Schema{AnyOf: []*Schema{{Type: "string"}, object.Schema()}} }
	return v
}

// List has up to limit elements, each described by of. what names them in the limit's message.
func List[T any](p *[]T, layout Layout, limit int, what string, of func(*T) Value) Value {
	var one, zero T
	item := of(&one)
	return Value{
		Read: func(r *Reader) {
			*p = nil
			r.Items(func(i int) {
				at := r.Offset()
				one = zero
				item.Read(r)
				*p = append(*p, one)
				if i == limit {
					r.Fail(at, fmt.Sprintf("more than the limit of %d %s", limit, what))
				}
			})
		},
		Write: func(w *Writer) {
			w.Items(layout, len(*p), func(i int) {
				one = (*p)[i]
				item.Write(w)
			})
		},
		Absent: func() bool { return len(*p) == 0 },
		Walk:   func(w *Walker) { walkList(w, p, &one, item) },
		Schema: func() *Schema { return &Schema{Type: "array", Items: item.Schema(), MaxItems: limit} },
	}
}

// Pair is a list of exactly two values.
func Pair(first, second Value) Value {
	both := [2]Value{first, second}
	return Value{
		Read: func(r *Reader) {
			at, n := r.Offset(), 0
			r.Items(func(i int) {
				if n++; i < 2 {
					both[i].Read(r)
				} else {
					r.raw()
				}
			})
			if n != 2 {
				r.Fail(at, fmt.Sprintf("expected two numbers, found %d", n))
			}
		},
		Write:  func(w *Writer) { w.Items(Inline, 2, func(i int) { both[i].Write(w) }) },
		Absent: func() bool { return first.Absent() && second.Absent() },
		Schema: func() *Schema { return &Schema{Type: "array", Items: first.Schema(), MinItems: 2, MaxItems: 2} },
	}
}

// Named is an object with any names, each holding a value described by of.
func Named[T any](p *map[string]T, layout Layout, of func(*T) Value) Value {
	return Map(p, layout, func(name string) (string, error) { return name, nil }, of)
}

// Map is an object whose names parse turns into keys. It is written in the order of the keys.
func Map[K ~string | ~int32, T any](p *map[K]T, layout Layout, parse func(string) (K, error), of func(*T) Value) Value {
	var one, zero T
	item := of(&one)
	return Value{
		Read: func(r *Reader) {
			r.Members(func(name string, at int) {
				key, err := parse(name)
				if err != nil {
					r.Fail(at, err.Error())
				} else if _, twice := (*p)[key]; twice {
					r.Fail(at, fmt.Sprintf("duplicate key: %q is another spelling of %v", name, key))
				}
				one = zero
				item.Read(r)
				if *p == nil {
					*p = map[K]T{}
				}
				(*p)[key] = one
			})
		},
		Write: func(w *Writer) {
			keys := slices.Sorted(maps.Keys(*p))
			names := make([]string, len(keys))
			for i, k := range keys {
				names[i] = fmt.Sprint(k)
			}
			w.members(layout, names, func(i int) {
				one = (*p)[keys[i]]
				item.Write(w)
			})
		},
		Absent: func() bool { return len(*p) == 0 },
		Walk:   func(w *Walker) { WalkMap(w, p, &one, item) },
		Schema: func() *Schema { return &Schema{Type: "object", AdditionalProperties: item.Schema()} },
	}
}
