package arena

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/sticks/sticks/internal/guard"
	"github.com/sticks/sticks/internal/progress"
)

const (
	maxBatch         = 512 // games; enough to hide the cost of starting a goroutine
	batchesPerWorker = 16  // in a league too small for full batches
)

// A leagueRun is one playing of a league. Its games run in batches, several at
// once, but are counted strictly in order. So the table is the one that playing
// them one by one would give, even when an overrun cuts a match short.
//
// It belongs to the goroutine that called Play. A worker reads only what never
// changes: the League, each entry's Entrant, and which match it plays.
type leagueRun struct {
	League
	entries []*entry
	matches []*match  // those begun
	queue   []*worker // started and not yet counted, in order
	done    progress.Count

	throttle throttle     // bounds the queue
	clock    *guard.Clock // nil without a MoveLimit
}

// An entry is an entrant, and what has become of it.
type entry struct {
	Entrant
	overrun error // if not nil, it forfeits all its games
	total   score
}

// A match is the games between two entries.
type match struct {
	first   int // the number in the league of its first game
	entries [2]*entry
	scores  [2]score
}

// forfeited reports whether an overrun has settled m.
func (m *match) forfeited() bool { return m.entries[0].overrun != nil || m.entries[1].overrun != nil }

// A score is how one entry did in some games.
type score struct {
	wins, forfeits int64
	fault          error // the cause of the first forfeit
}

func (s *score) add(later score) {
	s.wins += later.wins
	s.forfeits += later.forfeits
	if s.fault == nil {
		s.fault = later.fault
	}
}

func (l League) run(ctx context.Context, entrants []Entrant) (Table, error) {
	r := &leagueRun{League: l, throttle: throttle{width: l.Workers}}
	r.done = progress.Count{Show: l.Progress, Total: len(entrants) * (len(entrants) - 1) * l.Deals}
	defer r.done.End()
	if l.MoveLimit > 0 {
		r.clock, r.throttle = guard.NewClock(l.MoveLimit), newThrottle(guard.Cores(), l.Workers)
		defer r.clock.Stop()
	}
	for _, e := range entrants {
		later := &entry{Entrant: e}
		for _, earlier := range r.entries {
			if err := r.startMatch(ctx, earlier, later); err != nil {
				return nil, err
			}
		}
		r.entries = append(r.entries, later)
	}
	for len(r.queue) > 0 {
		if err := r.await(ctx); err != nil {
			return nil, err
		}
	}
	return r.table(ctx)
}

// startMatch starts each batch of a match, as the queue has room for it.
func (r *leagueRun) startMatch(ctx context.Context, a, b *entry) error {
	games := 2 * r.Deals
	m := &match{first: len(r.matches) * games, entries: [2]*entry{a, b}}
	r.matches = append(r.matches, m)
	size := min(max(r.done.Total/(batchesPerWorker*r.Workers), 1), maxBatch)
	for first := 0; first < games; {
		for len(r.queue) >= r.throttle.width {
			if err := r.await(ctx); err != nil {
				return err
			}
		}
		if m.forfeited() {
			r.done.Add(games - first)
			return nil
		}
		w := newWorker(&r.League, m, first, min(size, games-first))
		r.queue, first = append(r.queue, w), first+w.games
		w.start(ctx)
	}
	return nil
}

// await waits for the oldest batch, and counts it, or for a tick of the clock.
func (r *leagueRun) await(ctx context.Context) error {
	var tick <-chan time.Time
	if r.clock != nil {
		tick = r.clock.C
	}
	select {
	case <-ctx.Done():
	case <-tick:
		r.throttle.adjust(len(r.queue), idle())
		lap := r.clock.Lap()
		for _, w := range r.queue {
			if w.watch.expire(lap, r.MoveLimit) {
				w.overrun()
			}
		}
	case result := <-r.queue[0].result:
		w := r.queue[0]
		r.queue = r.queue[1:]
		switch {
		case w.match.forfeited():
		case result.late != nil:
			result.late.overrun = result.err
		case result.err != nil:
			return result.err
		default:
			w.match.scores[0].add(result.scores[0])
			w.match.scores[1].add(result.scores[1])
		}
		r.done.Add(w.games)
	}
	return ctx.Err()
}

func (r *leagueRun) table(ctx context.Context) (Table, error) {
	games := 2 * int64(r.Deals)
	for _, m := range r.matches {
		for side, e := range m.entries {
			switch {
			case e.overrun != nil:
				e.total.add(score{forfeits: games, fault: e.overrun})
			case m.forfeited():
				e.total.add(score{wins: games})
			default:
				e.total.add(m.scores[side])
			}
		}
	}
	table := make(Table, len(r.entries))
	for i, e := range r.entries {
		table[i] = Standing{
			Name:     e.Name,
			Games:    games * int64(len(table)-1),
			Wins:     e.total.wins,
			Forfeits: e.total.forfeits,
		}
		if e.total.fault != nil {
			table[i].Fault = fmt.Errorf("%w", e.total.fault) // asks the entrant for its text, once
		}
		if err := ctx.Err(); err != nil {
			return nil, err
		}
	}
	slices.SortStableFunc(table, func(a, b Standing) int {
		return cmp.Or(cmp.Compare(b.Wins, a.Wins), cmp.Compare(a.Forfeits, b.Forfeits))
	})
	return table, nil
}
