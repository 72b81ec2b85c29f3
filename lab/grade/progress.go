package grade

import "sync"

// A progress counts the runs of any number of exams.
type progress struct {
	show  func(done, total int) // may be nil
	total int

	mu   sync.Mutex
	done int
}

func (p *progress) add(runs int) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.done += runs; p.show != nil {
		p.show(p.done, p.total)
	}
}
