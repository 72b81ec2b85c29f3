package table

import (
	"encoding/binary"
	"sync"
	"sync/atomic"
	"unique"
)

// A Set is the takes of a game.
type Set struct {
	Takes []int // ascending, and never changed
	Key   Key
}

// A Key is equal for sets that have the same takes.
type Key unique.Handle[string]

// NewSet returns the set of takes, which must be ascending.
func NewSet(takes []int) Set {
	var packed []byte
	for _, take := range takes {
		packed = binary.AppendUvarint(packed, uint64(take))
	}
	return Set{takes, Key(unique.Make(string(packed)))}
}

// tables keeps the tables of the sets in recent use. It changes how long an
// answer takes and never what it is. Its bytes fit five of the largest tables.
var tables = cache{maxBytes: 32 << 20}

// For returns a table for s that covers n, unless it is full.
// Goroutines may call it at once.
func For(s Set, n int) *Table { return tables.table(s, n) }

// A cache holds tables up to a total size, and then starts again from the one
// that grew last. Reading a table that is already long enough takes no lock.
type cache struct {
	maxBytes int
	entries  sync.Map // from Key to *entry

	mu    sync.Mutex
	bytes int // at least those of the entries
}

// An entry is the table of one set.
type entry struct {
	growing sync.Mutex
	table   atomic.Pointer[Table] // replaced, never changed
}

// size returns roughly how many bytes an entry with t keeps, its set included.
func size(t *Table) int { return 640 + cap(t.lost) + 32*len(t.takes) }

func (c *cache) table(s Set, n int) *Table {
	found, ok := c.entries.Load(s.Key)
	if !ok {
		found, _ = c.entries.LoadOrStore(s.Key, new(entry))
	}
	e := found.(*entry)
	if t := e.table.Load(); t != nil && !t.mustGrow(n) {
		return t
	}

	e.growing.Lock()
	defer e.growing.Unlock()
	var t Table
	charged := 0
	if old := e.table.Load(); old != nil {
		t, charged = *old, size(old)
	} else {
		t = *newTable(s.Takes)
	}
	t.grow(n)
	e.table.Store(&t)

	c.mu.Lock()
	defer c.mu.Unlock()
	c.bytes += size(&t) - charged
	if c.bytes > c.maxBytes {
		c.entries.Clear()
		c.entries.Store(s.Key, e)
		c.bytes = size(&t)
	}
	return &t
}
