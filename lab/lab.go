// Package lab is two course handouts on the game of sticks, to the byte: the
// dialogue of CS1101C Lab 7, "Game of Sticks", with the deal and the generator
// of its simulation, and the dialogue of CPSC120A Lab 21, "Pick-up Sticks".
//
// [Lab7] and [Lab21] each make players that speak in their handout's words, and
// play a [sticks.Game] between them. Both read answers as [sticks.Human] does,
// and both obey any [sticks.Rules]. [Func] makes a player of a function of N
// and M, and [Main] starts a lab's program. A program that writes Lab 7's loop out
// has [RandFlag] for its seeding, [Lab7.AskSticks] for its start and [Loser] for its end.
//
// Package [github.com/sticks/sticks/lab/grade] checks a student's program
// against these dialogues.
package lab

import (
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/sticks/sticks"
	"github.com/sticks/sticks/internal/ask"
)

var (
	errNilPlayer = fmt.Errorf("%w: nil player", sticks.ErrInvalid)
	errNilGame   = fmt.Errorf("%w: nil game", sticks.ErrInvalid)
	errNilRun    = fmt.Errorf("%w: nil function for Main to run", sticks.ErrInvalid)
)

// Func makes a player of a function that returns how many of n sticks to take
// when a turn takes at most m. Unlike the handout's functions, f returns its take
// and leaves the pile alone. As in the handout, f is never asked about
// the last stick, where rand() % (n-1) would divide by zero.
//
// Of the rules, f learns only the largest take. A player for rules other than
// [sticks.UpTo] is better written as a [sticks.PlayerFunc].
func Func(f func(n, m int) int) sticks.Player {
	return sticks.PlayerFunc(func(p sticks.Position) (int, error) {
		if f == nil {
			return 0, errNilPlayer
		}
		if p.Left == 1 {
			return 1, nil
		}
		_, m := p.Rules.Bounds()
		return f(p.Left, m), nil
	})
}

// computer returns player, made to look as if it typed its answers at a prompt.
func computer(out io.Writer, prompt func(sticks.Position) string, player sticks.Player) sticks.Player {
	return sticks.PlayerFunc(func(p sticks.Position) (int, error) {
		if player == nil {
			return 0, errNilPlayer
		}
		take, err := player.Choose(p)
		if err != nil {
			return 0, err
		}
		return take, ask.Say(out, fmt.Sprintf("%s%d\n", prompt(p), take))
	})
}

// checkPlay returns the reason that one and two cannot play g, or nil.
func checkPlay(g *sticks.Game, one, two sticks.Player) error {
	switch {
	case g == nil:
		return errNilGame
	case one == nil || two == nil:
		return errNilPlayer
	}
	_, err := sticks.New(g.Start()) // which refuses that of the zero Game
	return err
}

// mover returns the player whose turn it is in g.
func mover(g *sticks.Game, one, two sticks.Player) sticks.Player {
	if g.Position().Turn == sticks.Player1 {
		return one
	}
	return two
}

// takesText returns the takes of the valid r: the ends of a range joined by to,
// or else all of them joined by comma.
func takesText(r sticks.Rules, to, comma string) string {
	lo, hi := r.Bounds()
	if r.IsRange() {
		return strconv.Itoa(lo) + to + strconv.Itoa(hi)
	}
	var takes []string
	for take := range (sticks.Position{Rules: r, Left: hi, Turn: sticks.Player1}).Takes() {
		takes = append(takes, strconv.Itoa(take))
	}
	return strings.Join(takes, comma)
}
