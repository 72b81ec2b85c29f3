package arena

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"

	"github.com/sticks/sticks"
	"github.com/sticks/sticks/internal/guard"
	"github.com/sticks/sticks/internal/quote"
)

// A batchResult is how a worker's games ended.
type batchResult struct {
	scores [2]score
	late   *entry // the entry that overran, if one did
	err    error  // the overrun, or else a fault in Deal
}

var errTooLate = errors.New("returned after MoveLimit") // the run has reported it

// dealer stands in for a side while Deal runs.
const dealer = 2

// A worker plays a batch: consecutive games of a match. Game g plays deal g/2,
// with side g%2 as Player1. It sends one result, unless its context is cancelled.
//
// It belongs to one goroutine after another. Once its watch has expired it belongs
// to the leagueRun, which sends the result in its place; the goroutine, if its call
// ever returns, then only ends.
type worker struct {
	league       *League
	match        *match
	first, games int
	result       chan batchResult

	scores  [2]score
	sources [dealer + 1]rand.PCG // by side
	players [2]timedPlayer

	// Whose code was called last, and so is to blame for what goes wrong.
	game int
	side int
	at   sticks.Position // zero until the first move

	watch watch
}

func newWorker(l *League, m *match, first, games int) *worker {
	return &worker{league: l, match: m, first: first, games: games, game: first, result: make(chan batchResult, 1)}
}

// start plays the rest of the batch on a new goroutine. If the caller's code
// panics or exits, which ends that goroutine, another carries on.
func (w *worker) start(ctx context.Context) {
	play := func() error {
		w.playBatch(ctx)
		return nil
	}
	guard.Go(play, func(err error) {
		if err != nil && w.fail(ctx, w.locate(err)) {
			w.game++
			w.start(ctx)
		}
	})
}

func (w *worker) playBatch(ctx context.Context) {
	// Workers that shared one context would, before Go 1.25, contend for its lock.
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	for ; w.game < w.first+w.games; w.game++ {
		if err := w.playGame(ctx); err != nil && !w.fail(ctx, err) {
			return
		}
	}
	w.result <- batchResult{scores: w.scores}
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
		player := w.match.entries[side].New(w.source(w.match.first + w.game))
		if !w.watch.stop() {
			return errTooLate
		}
		if player == nil {
			return errNilPlayer
		}
		w.players[side] = timedPlayer{w, side, player}
	}
	winner, err := playOut(ctx, start, &w.players[sides[0]], &w.players[sides[1]])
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
		w.result <- batchResult{err: fmt.Errorf("deal %d: %w", w.game/2+1, err)}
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
	opponent := w.match.entries[1-w.side]
	return &locatedError{fmt.Sprintf("deal %d against %s", w.game/2+1, quote.Short(opponent.Name)), err}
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
	w.side = side
	if w.league.MoveLimit > 0 {
		w.watch.start()
	}
}

// overrun sends the result of a worker whose watch has expired.
func (w *worker) overrun() {
	err := fmt.Errorf("no answer within the MoveLimit of %v", w.league.MoveLimit)
	w.result <- batchResult{late: w.match.entries[w.side], err: w.blame(w.locate(err))}
}

// A timedPlayer is a player whose moves a worker times and keeps track of.
type timedPlayer struct {
	w      *worker
	side   int
	player sticks.Player
}

func (t *timedPlayer) Choose(p sticks.Position) (int, error) {
	t.w.at = p
	t.w.startCall(t.side)
	take, err := t.player.Choose(p)
	if !t.w.watch.stop() {
		return 0, errTooLate
	}
	if err != nil {
		return 0, guard.Error(err)
	}
	return take, nil
}
