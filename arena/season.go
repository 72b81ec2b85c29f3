package arena

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/sticks/sticks/internal/clock"
	"github.com/sticks/sticks/internal/progress"
)

const (
	maxBatch = 512 // games; enough to hide the cost of starting a goroutine
	maxAhead = 16  // batches per worker that may wait for an earlier one
)

// A season is one playing of a league. Its games run in batches, several at
// once, but are counted strictly in order. So the table is the one that playing
// them one by one would give, even when an overrun cuts a match short.
//
// The season, with its clubs, matches and batches, belongs to the goroutine that
// called Play. A worker reads only what never changes: the League, each club's
// Entrant, and which games of which clubs its batch is. It hands back a report.
type season struct {
	League
	clubs   []*club
	matches []*match       // those begun
	done    progress.Count // of games

	reports chan report
	queue   []*batch // started and not yet counted, in order
	running int      // batches in the queue that have not reported
	halted  int      // and those that reported an overrun

	clock    *clock.Clock // nil without a MoveLimit
	throttle throttle     // unused without one
}

// A club is an entrant, and what has become of it.
type club struct {
	Entrant
	index   int   // its place among the arguments
	overrun error // if not nil, it forfeits all its games
}

// A match is the games between two clubs.
type match struct {
	first  int // the number in the season of its first game
	clubs  [2]*club
	scores [2]score
}

// void reports whether an overrun has settled m.
func (m *match) void() bool { return m.clubs[0].overrun != nil || m.clubs[1].overrun != nil }

// A score is how one club did in some games.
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

func newSeason(l League, entrants []Entrant) *season {
	s := &season{League: l, reports: make(chan report, l.Workers)}
	for i, e := range entrants {
		s.clubs = append(s.clubs, &club{Entrant: e, index: i})
	}
	return s
}

func (s *season) matchGames() int { return 2 * s.Deals }

func (s *season) total() int { return len(s.clubs) * (len(s.clubs) - 1) / 2 * s.matchGames() }

func (s *season) play(ctx context.Context) (Table, error) {
	s.done = progress.Count{Show: s.Progress, Total: s.total()}
	defer s.done.End()
	if s.MoveLimit > 0 {
		s.clock = clock.New(s.MoveLimit)
		defer s.clock.Stop()
		s.throttle = throttle{cores: clock.Cores(), width: clock.Cores()}
	}
	for i, later := range s.clubs {
		for _, earlier := range s.clubs[:i] {
			if err := s.startMatch(ctx, earlier, later); err != nil {
				return nil, err
			}
		}
	}
	for len(s.queue) > 0 {
		if err := s.receive(ctx); err != nil {
			return nil, err
		}
	}
	return s.table(ctx)
}

// startMatch starts each batch of a match, as room comes for it.
func (s *season) startMatch(ctx context.Context, a, b *club) error {
	m := &match{first: len(s.matches) * s.matchGames(), clubs: [2]*club{a, b}}
	s.matches = append(s.matches, m)
	size := min(max(s.total()/(maxAhead*s.Workers), 1), maxBatch)
	for first := 0; first < s.matchGames(); {
		for !s.hasRoom() {
			if err := s.receive(ctx); err != nil {
				return err
			}
		}
		next := &batch{match: m, first: first, games: min(size, s.matchGames()-first)}
		s.start(ctx, next)
		first += next.games
	}
	return nil
}

// hasRoom reports whether another batch may start. A player that never returns
// should strand as few goroutines as can be. So an overrun halts new batches
// until it is counted, and timed batches do not crowd the cores.
func (s *season) hasRoom() bool {
	switch {
	case s.running >= s.Workers || s.halted > 0 || len(s.queue) >= maxAhead*s.Workers:
		return false
	case s.clock == nil || s.running < s.throttle.cores:
		return true
	}
	return s.running < s.throttle.width && len(s.reports) == 0 && clock.Idle()
}

func (s *season) start(ctx context.Context, b *batch) {
	s.queue = append(s.queue, b)
	s.running++
	if b.match.void() {
		s.reports <- report{batch: b}
		return
	}
	b.worker = newWorker(&s.League, b, s.reports)
	go b.worker.run(ctx)
}

// checkWatches reports, in their place, for the workers that have overrun.
func (s *season) checkWatches(lap time.Duration) {
	for _, b := range s.queue {
		if b.worker != nil && b.worker.watch.expire(lap, s.MoveLimit) {
			b.worker.overrun()
		}
	}
}

// receive waits for a report or a tick of the clock, and counts the batches whose
// turn has then come.
func (s *season) receive(ctx context.Context) error {
	var tick <-chan time.Time
	if s.clock != nil {
		tick = s.clock.C
	}
	var r report
	select {
	case <-ctx.Done():
	case <-tick:
		lap, idle := s.clock.Lap()
		s.checkWatches(lap)
		s.throttle.adjust(s.running, idle)
	case r = <-s.reports:
	}
	if err := ctx.Err(); err != nil || r.batch == nil {
		return err
	}
	r.batch.report = &r
	s.running--
	if r.late != nil {
		s.halted++
	}
	for len(s.queue) > 0 && s.queue[0].report != nil {
		if err := s.count(*s.queue[0].report); err != nil {
			return err
		}
		s.queue = s.queue[1:]
	}
	return nil
}

func (s *season) count(r report) error {
	if r.late != nil {
		s.halted--
	}
	switch m := r.batch.match; {
	case m.void():
	case r.late != nil:
		r.late.overrun = r.err
	case r.err != nil:
		return r.err
	default:
		m.scores[0].add(r.scores[0])
		m.scores[1].add(r.scores[1])
	}
	s.done.Add(r.batch.games)
	return nil
}

func (s *season) table(ctx context.Context) (Table, error) {
	games := int64(s.matchGames())
	totals := make([]score, len(s.clubs))
	for _, m := range s.matches {
		for side, c := range m.clubs {
			switch {
			case c.overrun != nil:
				totals[c.index].add(score{forfeits: games, fault: c.overrun})
			case m.void():
				totals[c.index].add(score{wins: games})
			default:
				totals[c.index].add(m.scores[side])
			}
		}
	}
	table := make(Table, len(s.clubs))
	for i, t := range totals {
		if t.fault != nil {
			t.fault = fmt.Errorf("%w", t.fault) // asks the entrant for its text, once
		}
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		table[i] = Standing{Name: s.clubs[i].Name, Games: games * int64(len(table)-1), Wins: t.wins, Forfeits: t.forfeits, Fault: t.fault}
	}
	slices.SortStableFunc(table, func(a, b Standing) int {
		return cmp.Or(cmp.Compare(b.Wins, a.Wins), cmp.Compare(a.Forfeits, b.Forfeits))
	})
	return table, nil
}
