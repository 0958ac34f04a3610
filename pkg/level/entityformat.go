package level

import (
	"fmt"
	"strings"

	"raysmith/pkg/level/internal/codec"
)

// declaredKinds reports whether a level's game has its own kind of some name. Only reading asks.
type declaredKinds func(name string) bool

// kindInFile is the kind that a name stands for in a file of the given version. A built-in kind may be
// in any letter case. One that came after version 1 gives way to a game's own kind of that name.
func kindInFile(name string, version int, declared declaredKinds) Kind {
	trimmed := strings.TrimSpace(name)
	for _, info := range catalogue {
		builtin := info.Kind.String()
		if !strings.EqualFold(builtin, trimmed) {
			continue
		}
		if info.Since <= 1 || info.Since <= version && !declared(name) && !declared(builtin) {
			return info.Kind
		}
	}
	return Kind(name)
}

// entityFormat picks an entity's keys by its kind, wherever in the object that stands.
type entityFormat struct {
	entity  *Entity
	kind    codec.Value
	objects map[Kind]codec.Value
	lights  int
}

func entityValue(e *Entity, declared declaredKinds) codec.Value {
	names := make([]string, len(catalogue))
	for i, info := range catalogue {
		names[i] = info.Kind.String()
	}
	f := &entityFormat{entity: e, kind: codec.Choice(&e.Kind, names...), objects: map[Kind]codec.Value{}}
	f.kind.Read = func(r *codec.Reader) { e.Kind = kindInFile(r.Text(), r.Version, declared) }
	f.kind.Write = func(w *codec.Writer) { w.Text(e.Kind.String()) }
	return codec.Value{Read: f.read, Write: f.write, Walk: f.walk, Schema: f.schema}
}

// object declares the keys of one kind. The kinds that are not built in all have the same.
func (f *entityFormat) object(info *KindInfo) codec.Value {
	kind := info.Kind
	if !info.Known {
		kind = ""
	}
	if _, made := f.objects[kind]; !made {
		keys := []codec.Key{required("kind", f.kind, info.Help)}
		for i := range info.Fields {
			field := &info.Fields[i]
			keys = append(keys, since(field.Since,
				codec.Key{Name: field.Name, Value: field.codec(f.entity), Help: field.Help, Required: field.required}))
		}
		f.objects[kind] = codec.Object(codec.Inline, &f.entity.Unknown, keys...)
	}
	return f.objects[kind]
}

func (f *entityFormat) read(r *codec.Reader) {
	at := r.Ahead("kind", f.kind)
	f.object(f.entity.Kind.Info()).Read(r)
	if f.entity.Kind == Light {
		f.lights++
	}
	if f.lights > MaxLights {
		r.Fail(at, fmt.Sprintf("more than the limit of %d lights", MaxLights))
	}
}

func (f *entityFormat) write(w *codec.Writer) { f.object(f.entity.Kind.Info()).Write(w) }

func (f *entityFormat) walk(w *codec.Walker) {
	info := f.entity.Kind.Info()
	w.Need(info.Since)
	w.Walk(f.object(info))
}

func (f *entityFormat) schema() *codec.Schema {
	s := f.object(Kind("").Info()).Schema()
	s.Properties["kind"] = &codec.Schema{Type: "string", Description: "A kind in the catalogue, or a game's own."}
	for _, info := range catalogue {
		is := map[string]*codec.Schema{"kind": {Enum: []string{info.Kind.String()}}}
		s.AllOf = append(s.AllOf, &codec.Schema{If: &codec.Schema{Properties: is}, Then: f.object(info).Schema(), Since: info.Since})
	}
	return s
}
