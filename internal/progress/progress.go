// Package progress tells a caller's Progress function how a job is going.
package progress

// A Count is how much of a job is done. It is for one goroutine at a time.
type Count struct {
	Show  func(done, total int) // may be nil
	Total int

	done int
}

// Add reports that n more are done.
func (c *Count) Add(n int) {
	c.done += n
	if c.Show != nil {
		c.Show(c.done, c.Total)
	}
}

// End cuts the total of a job that stopped early down to what was done, so that
// the last report of any job has the two equal.
func (c *Count) End() {
	if 0 < c.done && c.done < c.Total {
		c.Total = c.done
		c.Add(0)
	}
}
