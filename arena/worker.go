package arena

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"

	"github.com/sticks/sticks"
	"github.com/sticks/sticks/internal/quote"
)

// A batch is consecutive games of a match. Game g of a match plays deal g/2,
// with side g%2 as Player1.
type batch struct {
	match        *match
	first, games int
	worker       *worker // nil if the match is void
	report       *report // nil until the season receives it
}

// A report is how a batch ended.
type report struct {
	batch  *batch
	scores [2]score
	late   *club // the club that overran, if one did
	err    error // the overrun, or else a fault in Deal
}

var errTooLate = errors.New("returned after MoveLimit") // the season has reported it

// dealer stands in for a side while Deal runs.
const dealer = 2

// A worker plays one batch. It sends one report, unless its context is
// cancelled, and never blocks to do so.
//
// It belongs to the goroutine in run, and then to the one that carries on from
// that. Once its watch has expired it belongs to the season, which reports in its
// place; the goroutine, if its call ever returns, then only ends.
type worker struct {
	*batch
	league  *League
	reports chan<- report
	scores  [2]score
	sources [dealer + 1]rand.PCG // by side
	guards  [2]guard

	// Whose code was called last, and so is to blame for what goes wrong.
	game int
	side int
	at   sticks.Position // zero until the first move

	watch watch
}

func newWorker(l *League, b *batch, reports chan<- report) *worker {
	return &worker{batch: b, league: l, reports: reports, game: b.first}
}

// run plays the rest of the batch. If the caller's code panics or exits, which
// ends this goroutine, another carries on.
func (w *worker) run(parent context.Context) {
	// Workers that shared one context would, before Go 1.25, contend for its lock.
	ctx, cancel := context.WithCancel(parent)
	defer cancel()
	returned := false
	defer func() {
		if returned {
			return
		}
		err := errExited
		if value := recover(); value != nil {
			err = panicked(value)
		}
		if w.fail(parent, w.locate(err)) {
			w.game++
			go w.run(parent)
		}
	}()
	w.playBatch(ctx)
	returned = true
}

func (w *worker) playBatch(ctx context.Context) {
	for ; w.game < w.first+w.games; w.game++ {
		if err := w.playGame(ctx); err != nil && !w.fail(ctx, err) {
			return
		}
	}
	w.reports <- report{batch: w.batch, scores: w.scores}
}

func (w *worker) playGame(ctx context.Context) error {
	w.side, w.at = dealer, sticks.Position{}
	start := w.league.Deal(w.source(w.game / 2))
	if err := checkStart(start); err != nil {
		return err
	}
	sides := [2]int{w.game % 2, 1 - w.game%2} // by seat
	for _, side := range sides {
		w.startCall(side)
		player := w.match.clubs[side].New(w.source(w.match.first + w.game))
		if !w.watch.stop() {
			return errTooLate
		}
		if player == nil {
			return errNilPlayer
		}
		w.guards[side] = guard{w, side, player}
	}
	winner, err := playOut(ctx, start, &w.guards[sides[0]], &w.guards[sides[1]])
	if err == nil {
		w.scores[sides[winner-sticks.Player1]].wins++
	}
	return err
}

// fail deals with err from the current game, and reports whether to play on.
func (w *worker) fail(ctx context.Context, err error) bool {
	if !w.watch.stop() || ctx.Err() != nil {
		return false
	}
	if w.side == dealer {
		w.reports <- report{batch: w.batch, err: fmt.Errorf("deal %d: %w", w.game/2+1, err)}
		return false
	}
	w.scores[w.side].add(score{forfeits: 1, fault: w.blame(err)})
	w.scores[1-w.side].wins++
	return true
}

// locate returns err with the position of the last move asked for, if any.
func (w *worker) locate(err error) error {
	if w.at == (sticks.Position{}) {
		return err
	}
	return at(w.at, err)
}

// blame returns err as a fault of the current side.
func (w *worker) blame(err error) error {
	return &placed{fmt.Sprintf("deal %d against %s", w.game/2+1, quote.Short(w.match.clubs[1-w.side].Name)), err}
}

// source returns the current side's source, set to that side's nth stream.
func (w *worker) source(n int) rand.Source {
	hi := scramble(scramble(w.league.Seed) + uint64(w.side))
	w.sources[w.side].Seed(hi, scramble(hi+uint64(n)))
	return &w.sources[w.side]
}

// scramble is a step of SplitMix64. It makes neighboring seeds unrelated.
func scramble(x uint64) uint64 {
	x += 0x9e3779b97f4a7c15
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}

// startCall comes before each call of an entrant's code.
func (w *worker) startCall(side int) {
	if w.side = side; w.league.MoveLimit > 0 {
		w.watch.start()
	}
}

// overrun reports for a worker whose watch has expired.
func (w *worker) overrun() {
	err := fmt.Errorf("no answer within the MoveLimit of %v", w.league.MoveLimit)
	w.reports <- report{batch: w.batch, late: w.match.clubs[w.side], err: w.blame(w.locate(err))}
}

// A guard is a player whose moves a worker times and keeps track of.
type guard struct {
	w      *worker
	side   int
	player sticks.Player
}

func (g *guard) Choose(p sticks.Position) (int, error) {
	g.w.at = p
	g.w.startCall(g.side)
	take, err := g.player.Choose(p)
	if !g.w.watch.stop() {
		return 0, errTooLate
	}
	if err != nil {
		return 0, &untrusted{err}
	}
	return take, nil
}
