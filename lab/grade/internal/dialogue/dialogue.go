// Package dialogue reads what a game of sticks prints, in whatever words.
//
// It knows no sentence of the handouts. It picks out what any wording must keep:
// the numbers, and what each one is. Since answers are piped in and never echoed,
// a prompt runs on into the next line, and line breaks settle little.
package dialogue

// A Kind is what a message says.
type Kind int

// The kinds, with the fields that each sets.
const (
	Number  Kind = iota // N and Label; a number that is none of the following
	Name                // Player
	Range               // N to Hi, the Player that it is for if any, and Typed if it is a prompt
	AtLeast             // N, and Typed if it is a prompt
	Ask                 // Typed; perhaps the end of a prompt that has no bounds
	Echo                // N; a number that stands alone after a prompt, as if typed
	Took                // N; as in "picks 2"
	Row                 // N sticks that stand
	Wins                // Player, or else You or Computer
	Loses               // the same
)

// The players that a verdict may name without a number.
const (
	You      = "you"
	Computer = "computer"
)

// A Message is one thing that an output says.
type Message struct {
	Kind   Kind
	At     int    // its offset in the output
	Text   string // of a number or a row
	N, Hi  int
	Player string // a number, as printed
	Label  string // the words around a number; one line of code always prints the same
	Typed  int    // the offset at which a person would see the answer, or 0

	Sentence int // its number in the output

	before string // the word before a number
}

// Read returns the messages of output, in order.
func Read(output string) []Message {
	r := reader{
		output:   output,
		tokens:   tokenize(output),
		messages: make([]Message, 0, len(output)/20),
	}
	for i := 0; i < len(r.tokens); i++ {
		i = r.read(i)
	}
	learnNames(r.messages)
	attachNames(r.messages)
	return r.messages
}
