// Package filecache remembers what was made of a file until the file changes.
package filecache

import (
	"io/fs"
	"sync"
	"time"
)

// Cache holds a value for each file name. A file has changed when its size or
// its time of modification has, or when it has come or gone. Use one Cache for
// each folder. The zero value is ready, for several goroutines too.
type Cache[T any] struct {
	mutex   sync.Mutex
	entries map[string]entry[T]
}

type entry[T any] struct {
	value T
	stamp stamp
}

// Get returns what read gave for the file before or, if the file is new or has
// changed, what it gives now. read must not use the Cache.
func (c *Cache[T]) Get(files fs.FS, name string, read func() T) T {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	now := stampOf(files, name)
	if old, ok := c.entries[name]; ok && old.stamp.equal(now) {
		return old.value
	}
	if c.entries == nil {
		c.entries = map[string]entry[T]{}
	}
	value := read()
	c.entries[name] = entry[T]{value, now}
	return value
}

// Peek returns what is remembered of a file, without looking whether that has changed.
func (c *Cache[T]) Peek(name string) (T, bool) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	e, ok := c.entries[name]
	return e.value, ok
}

// All returns everything that is remembered, by file name.
func (c *Cache[T]) All() map[string]T {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	all := make(map[string]T, len(c.entries))
	for name, e := range c.entries {
		all[name] = e.value
	}
	return all
}

// Forget drops what is remembered of a file.
func (c *Cache[T]) Forget(name string) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	delete(c.entries, name)
}

// Changed lists the remembered files that have changed, in no order.
func (c *Cache[T]) Changed(files fs.FS) []string {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	var names []string
	for name, e := range c.entries {
		if !e.stamp.equal(stampOf(files, name)) {
			names = append(names, name)
		}
	}
	return names
}

// stamp is a file's size and time, or why it has none.
type stamp struct {
	size     int64
	modified time.Time
	failure  string
}

func stampOf(files fs.FS, name string) stamp {
	info, err := fs.Stat(files, name)
	if err != nil {
		return stamp{failure: err.Error()}
	}
	return stamp{size: info.Size(), modified: info.ModTime()}
}

func (s stamp) equal(other stamp) bool {
	return s.size == other.size && s.modified.Equal(other.modified) && s.failure == other.failure
}
