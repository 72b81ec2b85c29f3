// Package sticks plays and solves the game of sticks: two players take sticks
// from a pile in turn, and whoever takes the last one loses.
//
// # Playing
//
// A [Position] is the [Rules], the sticks left, and the [Seat] that moves next.
// [New] makes a [Game] from one. The Game is the referee: it checks and records
// every move. [Game.Play] plays it out between two players:
//
//	game, err := sticks.New(sticks.Position{Rules: sticks.UpTo(3), Left: 20, Turn: sticks.Player1})
//	if err != nil {
//		return err
//	}
//	game.Out = os.Stdout
//	winner, err := game.Play(&sticks.Human{}, sticks.Smart{})
//
// For a turn loop of your own, use [Game.Step] or [Game.Take], and follow it
// with [Game.Last] and [Game.Winner]. To look ahead, play on a copy of the Game,
// or use [Position.Takes] and [Position.After] with no game at all. For a front end
// of your own, [Position.Choices] words the legal takes, and [Position.ParseTake]
// reads a reply.
//
// # Players
//
// A [Player] has one method, which chooses a take; the referee checks it.
// [Human] asks a person, [Random] guesses, [Simple] looks one move ahead, and
// [Smart] is perfect. [Mix] blends two strategies, such as Smart and Random, into
// a level of difficulty. [PlayerFunc] and [StrategyFunc] make a player of your
// function.
//
// Readers, writers and random sources are passed in. A source may come from
// math/rand/v2 or golang.org/x/exp/rand, or be a [Picker]. With the older
// math/rand, pass a *Rand, since its Source has no Uint64 method. A seeded source
// gives the same games on every platform and in every release.
//
// # Rules
//
// [UpTo] gives the usual rules. [Between] raises the smallest take, [OneOf]
// allows any set of takes, and [Rules.WithLastWins] turns the ending around.
// [ParseRules] reads text such as "1-3", "2-5 last-wins" or "1,3,4", and so does
// [flag.TextVar]. [encoding/json] saves and loads a Position or a whole Game.
//
// # Solving
//
// [Solve] says who wins a position under best play, and by which take. It solves a
// range of takes at any pile, and any other set within limits.
// [WinningTake] is the same for the usual rules, on bare integers. [LostPiles]
// shows the pattern, and [Period] says how it repeats. A [Chart] has every winning
// take, the moves to the end and the nim value of each pile, and plays to win
// fastest.
//
// # Errors
//
// A bad value gives an error, not a panic: one that wraps [ErrInvalid],
// [ErrIllegalMove], [ErrGameOver] or [ErrTooLarge]. Errors from your own
// players, readers and writers that stop the play are passed on, and so are their
// panics. Typed nils, and sources that always give the same number, are not
// guarded against.
//
// # More
//
// Package [github.com/sticks/sticks/arena] measures players: by
// simulation, by exact chance, by their mistakes and in a league. Package
// [github.com/sticks/sticks/lab] has the exact dialogues of two course
// handouts on this game, and [github.com/sticks/sticks/lab/grade] checks
// students' programs against them.
package sticks
