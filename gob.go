package sticks

// GobEncode returns the text of [Rules.MarshalText].
func (r Rules) GobEncode() ([]byte, error) { return r.MarshalText() }

// GobDecode is [Rules.UnmarshalText].
func (r *Rules) GobDecode(data []byte) error { return r.UnmarshalText(data) }

// GobEncode returns the JSON of [Game.MarshalJSON], which leaves out g.Out.
func (g Game) GobEncode() ([]byte, error) { return g.MarshalJSON() }

// GobDecode is [Game.UnmarshalJSON].
func (g *Game) GobDecode(data []byte) error { return g.UnmarshalJSON(data) }
