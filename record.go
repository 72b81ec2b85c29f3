package sticks

import (
	"encoding/binary"
	"slices"
)

// A record is a stack of takes. As varints, most are one byte each.
type record struct {
	packed []byte
	len    int
}

func (r *record) push(take int) {
	if len(r.packed) == cap(r.packed) {
		r.packed = slices.Grow(r.packed, len(r.packed)) // append alone would add a quarter
	}
	r.packed = binary.AppendUvarint(r.packed, uint64(take))
	r.len++
}

// pop removes and returns the last take, of which there must be one.
func (r *record) pop() int {
	i := len(r.packed) - 1
	for i > 0 && r.packed[i-1] >= 0x80 { // that byte is of the same varint
		i--
	}
	take, _ := binary.Uvarint(r.packed[i:])
	r.packed = r.packed[:i]
	r.len--
	return int(take)
}

// all yields the takes in order.
func (r *record) all(yield func(take int) bool) {
	for rest := r.packed; len(rest) > 0; {
		take, size := binary.Uvarint(rest)
		if !yield(int(take)) {
			return
		}
		rest = rest[size:]
	}
}
