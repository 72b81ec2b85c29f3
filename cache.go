package sticks

import (
	"sync"
	"sync/atomic"
)

// tables keeps the tables of the sets in recent use. It changes how long a
// solution takes and never what it is. Its bytes fit six of the largest tables.
var tables = cache{maxEntries: 256, maxBytes: 32 << 20}

// A cache holds tables, up to a number and a total size. Reading one that is
// already long enough takes no lock.
type cache struct {
	maxEntries, maxBytes int

	index sync.Map // from setID to *entry

	mu    sync.Mutex
	queue []*entry // the entries of index, next to go first
	bytes int
}

// An entry is the table of one set.
type entry struct {
	set     setID
	growing sync.Mutex
	table   atomic.Pointer[table] // replaced, never changed
	used    atomic.Bool           // since it was last at the head of the queue

	// Guarded by cache.mu.
	bytes   int
	dropped bool
}

// table returns a table for the set of v that is not short of n.
func (c *cache) table(v *variant, n int) *table {
	e := c.entry(v)
	if t := e.table.Load(); !t.short(n) {
		return t
	}
	e.growing.Lock()
	defer e.growing.Unlock()
	t := *e.table.Load()
	t.grow(n)
	e.table.Store(&t)

	c.mu.Lock()
	defer c.mu.Unlock()
	c.charge(e, t.size())
	return &t
}

// entry returns the entry for the set of v, which it adds if there is none.
func (c *cache) entry(v *variant) *entry {
	if found, ok := c.index.Load(v.set); ok {
		e := found.(*entry)
		if !e.used.Load() { // a store each time would make the cores contend
			e.used.Store(true)
		}
		return e
	}
	e, t := &entry{set: v.set}, newTable(v.takes)
	e.table.Store(t)
	e.used.Store(true)

	c.mu.Lock()
	defer c.mu.Unlock()
	if found, ok := c.index.LoadOrStore(v.set, e); ok {
		return found.(*entry)
	}
	c.queue = append(c.queue, e)
	c.charge(e, t.size())
	return e
}

// charge records the size of e, and drops entries until c is within its limits.
// An entry that has been used gets a second chance. c.mu must be held.
func (c *cache) charge(e *entry, size int) {
	if e.dropped {
		return
	}
	c.bytes += size - e.bytes
	e.bytes = size
	for len(c.queue) > c.maxEntries || c.bytes > c.maxBytes {
		head := c.queue[0]
		c.queue[0], c.queue = nil, c.queue[1:]
		if head.used.Swap(false) {
			c.queue = append(c.queue, head)
			continue
		}
		c.index.Delete(head.set)
		c.bytes -= head.bytes
		head.dropped = true
	}
}
