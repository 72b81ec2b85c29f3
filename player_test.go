package sticks_test

import (
	"fmt"
	"io"
	"math"
	mathrand "math/rand"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/sticks/sticks"
	"github.com/sticks/sticks/arena"
	"github.com/sticks/sticks/internal/expect"
	"github.com/sticks/sticks/lab"

	//lint:ignore SA1019 Users still have its sources, and they must work.
	exprand "golang.org/x/exp/rand"
)

func smallest(p sticks.Position) int {
	lo, _ := p.Rules.Bounds()
	return lo
}

// TestPlayerContract holds every player in the module to what Player and
// Strategy promise.
func TestPlayerContract(t *testing.T) {
	src := rand.NewPCG(1, 1)
	typed := func() io.Reader { return strings.NewReader("x\n9\n5\n4\n3\n2\n1\n") }
	players := map[string]func(sticks.Rules) sticks.Player{
		"Random":      func(sticks.Rules) sticks.Player { return sticks.Random{Source: src} },
		"zero Random": func(sticks.Rules) sticks.Player { return sticks.Random{} },
		"Simple":      func(sticks.Rules) sticks.Player { return sticks.Simple{Source: src} },
		"Smart":       func(sticks.Rules) sticks.Player { return sticks.Smart{} },
		"Mix":         func(sticks.Rules) sticks.Player { return sticks.Mix(nil, 0.3, sticks.Smart{}, sticks.Simple{}) },
		"Human":       func(sticks.Rules) sticks.Player { return &sticks.Human{In: typed(), Out: io.Discard} },
		"Lab7.Human":  func(sticks.Rules) sticks.Player { return lab.Lab7{In: typed(), Out: io.Discard}.Human() },
		"Lab21.Human": func(sticks.Rules) sticks.Player { return lab.Lab21{In: typed(), Out: io.Discard}.Human() },
		"Computer":    func(sticks.Rules) sticks.Player { return lab.Lab7{Out: io.Discard}.Computer(sticks.Smart{}) },
		"StrategyFunc": func(sticks.Rules) sticks.Player {
			return sticks.StrategyFunc(smallest)
		},
		"Chart": func(r sticks.Rules) sticks.Player {
			c, _ := sticks.NewChart(r, 20) // nil for invalid rules
			return c
		},
		"BestResponse": func(r sticks.Rules) sticks.Player {
			if lo, _ := r.Bounds(); lo == 0 {
				r = upTo3
			}
			s, err := arena.BestResponse(sticks.Random{}, r, 20)
			expect.OK(t, err)
			return s
		},
		"Func": func(r sticks.Rules) sticks.Player {
			return lab.Func(func(n, _ int) int { return smallest(at(r, n)) })
		},
	}
	for name, newPlayer := range players {
		t.Run(name, func(t *testing.T) {
			for _, tt := range invalidPositions {
				checkRefuses(t, newPlayer(tt.p.Rules), tt.p, sticks.ErrInvalid)
			}
			for _, rules := range smallRules(5) {
				for left := range 14 {
					p := sticks.Position{Rules: rules, Left: left, Turn: sticks.Seat(1 + left%2)}
					if _, over := p.Winner(); over {
						checkRefuses(t, newPlayer(rules), p, sticks.ErrGameOver)
					} else {
						checkPlays(t, newPlayer(rules), p)
					}
				}
			}
		})
	}
}

func checkRefuses(t *testing.T, player sticks.Player, p sticks.Position, want error) {
	t.Helper()
	_, err := player.Choose(p)
	expect.Error(t, err, want, "", "%T.Choose(%v)", player, p)
	if s, ok := player.(sticks.Strategy); ok {
		_, err = s.Chances(p)
		expect.Error(t, err, want, "", "%T.Chances(%v)", s, p)
	}
}

func checkPlays(t *testing.T, player sticks.Player, p sticks.Position) {
	t.Helper()
	take, err := player.Choose(p)
	expect.OK(t, err)
	_, err = p.After(take)
	expect.OK(t, err)
	s, ok := player.(sticks.Strategy)
	if !ok {
		return
	}
	chances, err := s.Chances(p)
	expect.OK(t, err)
	sum, last, stated := 0.0, 0, false
	for _, c := range chances {
		if _, err := p.After(c.Take); err != nil || c.Take <= last || c.P <= 0 {
			t.Fatalf("%v: chances %v are not legal, ascending and positive", p, chances)
		}
		sum, last, stated = sum+c.P, c.Take, stated || c.Take == take
	}
	if math.Abs(sum-1) > 1e-12 || !stated {
		t.Fatalf("%v: took %d, with chances %v", p, take, chances)
	}
}

// losesAtOnce reports whether take ends the game against the mover.
func losesAtOnce(p sticks.Position, take int) bool {
	next, _ := p.After(take)
	winner, over := next.Winner()
	return over && winner != p.Turn
}

// randomTakes returns what Random may take, by its definition.
func randomTakes(p sticks.Position) []int {
	safe := slices.DeleteFunc(slices.Collect(p.Takes()), func(take int) bool { return losesAtOnce(p, take) })
	if len(safe) == 0 {
		return slices.Collect(p.Takes())
	}
	return safe
}

// simpleTakes returns what Simple may take, by its definition.
func simpleTakes(p sticks.Position) []int {
	for take := range p.Takes() {
		next, _ := p.After(take)
		winner, over := next.Winner()
		if winner == p.Turn || !over && losesAtOnce(next, randomTakes(next)[0]) {
			return []int{take}
		}
	}
	return randomTakes(p)
}

// TestRandomAndSimple tries every draw, and so shows that each take that the
// definition allows comes from exactly one.
func TestRandomAndSimple(t *testing.T) {
	tests := []struct {
		make  func(rand.Source) sticks.Strategy
		takes func(sticks.Position) []int
	}{
		{func(src rand.Source) sticks.Strategy { return sticks.Random{Source: src} }, randomTakes},
		{func(src rand.Source) sticks.Strategy { return sticks.Simple{Source: src} }, simpleTakes},
	}
	for _, tt := range tests {
		for _, rules := range smallRules(6) {
			for left, _ := rules.Bounds(); left < 20; left++ {
				p := at(rules, left)
				takes := tt.takes(p)
				var want []sticks.Chance
				for i, take := range takes {
					want = append(want, sticks.Chance{Take: take, P: 1 / float64(len(takes))})
					src := &expect.Script{Picks: []int{i}}
					got, err := tt.make(src).Choose(p)
					if err != nil || got != take || len(takes) > 1 && src.Bounds[0] != len(takes) {
						t.Fatalf("%T at %v: draw %d of %v gave %d, %v, want one of %v", tt.make(nil), p, i, src.Bounds, got, err, takes)
					}
				}
				if got, err := tt.make(nil).Chances(p); err != nil || !slices.Equal(got, want) {
					t.Fatalf("%T at %v: chances %v, %v, want %v", tt.make(nil), p, got, err, want)
				}
			}
		}
	}
}

func TestRandomDraws(t *testing.T) {
	tests := []struct {
		reason string
		p      sticks.Position
		bounds []int
	}{
		{"one legal take needs no draw", at(upTo3, 1), nil},
		{"nor does it in a large pile", at(sticks.UpTo(1), 9), nil},
		{"two are legal, so one that is safe still draws", at(upTo3, 2), []int{1}},
		{"it never takes all three", at(upTo3, 3), []int{2}},
		{"nor three of a set", at(sticks.OneOf(1, 3, 4), 3), []int{1}},
		{"unless that wins", at(upTo3.WithLastWins(), 3), []int{3}},
		{"all lose", at(sticks.Between(2, 3), 3), []int{2}},
		{"the widest range", at(sticks.UpTo(math.MaxInt).WithLastWins(), math.MaxInt), []int{math.MaxInt}},
	}
	for _, tt := range tests {
		t.Run(tt.reason, func(t *testing.T) {
			src := &expect.Script{Picks: []int{0}}
			take, err := sticks.Random{Source: src}.Choose(tt.p)
			expect.OK(t, err)
			expect.Equal(t, take, smallest(tt.p), "Random{Source: src}.Choose(%v)", tt.p)
			expect.Equal(t, src.Bounds, tt.bounds, "the bounds of Random.Choose(%v)'s draws", tt.p)
		})
	}
}

func TestSimpleAtTheEdges(t *testing.T) {
	const top = math.MaxInt
	for p, want := range map[sticks.Position]int{
		at(sticks.UpTo(top), top):                top - 1,
		at(sticks.UpTo(top).WithLastWins(), top): top,
		at(sticks.Between(top, top), top):        top,
	} {
		got, err := sticks.Simple{}.Choose(p)
		expect.OK(t, err)
		expect.Equal(t, got, want, "Simple{}.Choose(%v)", p)
	}
}

func TestPickOutOfRange(t *testing.T) {
	for _, pick := range []int{-1, math.MaxInt} {
		script := func() rand.Source { return &expect.Script{Picks: []int{pick}} }
		for _, player := range []sticks.Player{sticks.Random{Source: script()}, sticks.Mix(script(), 0.5, always(1), always(1))} {
			_, err := player.Choose(at(sticks.OneOf(1, 3, 4), 9))
			expect.Error(t, err, sticks.ErrInvalid, "Pick", "%T.Choose with a pick of %d", player, pick)
		}
	}
	_, err := sticks.New(sticks.Position{Rules: upTo3, Left: 9, Turn: sticks.Toss(&expect.Script{Picks: []int{2}})})
	expect.Error(t, err, sticks.ErrInvalid, "seat", "New(Position{Rules: upTo3, Left: 9, Turn: Toss(&expect.Script{Picks: []int{2}})})")
	_, err = sticks.Random{Source: &expect.Script{Picks: []int{2}}}.Choose(at(upTo3, 3))
	expect.Error(t, err, sticks.ErrInvalid, "Pick", "Random{Source: &expect.Script{Picks: []int{2}}}.Choose(at(upTo3, 3))")
}

func TestRandomIsEvenFromEverySource(t *testing.T) {
	for name, src := range map[string]rand.Source{
		"PCG":       rand.NewPCG(1, 2),
		"ChaCha8":   rand.NewChaCha8([32]byte{}),
		"x/exp":     exprand.NewSource(1),
		"math/rand": mathrand.New(mathrand.NewSource(1)),
		"CRand":     lab.NewCRand(1),
		"nil":       nil,
	} {
		t.Run(name, func(t *testing.T) {
			const draws = 12_000
			shares := map[string]float64{}
			for range draws {
				take, err := sticks.Random{Source: src}.Choose(at(upTo3, 20))
				expect.OK(t, err)
				shares[fmt.Sprint(take)] += 1.0 / draws
				shares[sticks.Toss(src).String()] += 1.0 / draws
			}
			// The margin is over six standard deviations.
			want := map[string]float64{"1": 1.0 / 3, "2": 1.0 / 3, "3": 1.0 / 3, "Player 1": 0.5, "Player 2": 0.5}
			expect.Near(t, shares, want, 0.03, "the shares of Random.Choose and Toss from %s", name)
		})
	}
}

// TestSeeds pins what a seed gives. That is part of the API: never edit a want.
func TestSeeds(t *testing.T) {
	tests := []struct {
		src  rand.Source
		want string
	}{
		{rand.NewPCG(1, 2), "1:2313211232322111 2:1144434414 1:23223224252 823985347"},
		{lab.NewCRand(1), "1:231311331322131 1:134331441141 2:322354352 87212434"},
	}
	for _, tt := range tests {
		random := sticks.Random{Source: tt.src}
		var got strings.Builder
		for _, rules := range []sticks.Rules{upTo3, sticks.OneOf(1, 3, 4).WithLastWins(), sticks.Between(2, 5)} {
			g := newGame(t, sticks.Position{Rules: rules, Left: 30, Turn: sticks.Toss(tt.src)})
			_, err := g.Play(sticks.Simple{Source: tt.src}, sticks.Mix(tt.src, 0.5, sticks.Smart{}, random))
			expect.OK(t, err)
			fmt.Fprintf(&got, "%d:", g.History()[0].From.Turn)
			for _, m := range g.History() {
				fmt.Fprint(&got, m.Take)
			}
			got.WriteString(" ")
		}
		wide, err := random.Choose(at(sticks.UpTo(1e9), 2e9))
		expect.OK(t, err)
		expect.Equal(t, fmt.Sprint(got.String(), wide), tt.want, "the games from a %T", tt.src)
	}
}
