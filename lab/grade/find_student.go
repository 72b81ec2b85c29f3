package grade

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/sticks/sticks/lab/grade/internal/handin"
)

// merge returns earlier with each of later in it: in the same student's place, or at the end.
func merge(earlier, later []HandIn) []HandIn {
	for j, h := range later {
		later[j] = h.among(earlier)
	}
	all := slices.Clone(earlier)
	for j, h := range later {
		i := h.findIn(earlier)
		if i < 0 || earlier[i].findIn(later) != j {
			all = append(all, h)
			continue
		}
		old := earlier[i]
		if h.ID == "" || h.Name == old.ID { // old says more of who it is
			h.Name, h.ID, h.Layout = old.Name, old.ID, cmp.Or(old.Layout, h.Layout)
		}
		h.Replaces = &old
		all[i] = h
	}
	return all
}

// findIn returns the index of the one of others that is from h's student, or -1 if there
// is none, or more than one. A match by ID comes first, then one by name, and then one
// by a name that is only written another way.
func (h HandIn) findIn(others []HandIn) int {
	for _, isSame := range []func(HandIn) bool{h.hasIDOf, h.hasNameOf, h.hasLikeNameOf} {
		i := slices.IndexFunc(others, isSame)
		if i < 0 {
			continue
		}
		if slices.ContainsFunc(others[i+1:], isSame) {
			return -1
		}
		return i
	}
	return -1
}

func (h HandIn) hasIDOf(other HandIn) bool {
	sitesAgree := h.Layout == "" || other.Layout == "" || handin.Site(h.Layout) == handin.Site(other.Layout)
	return h.ID != "" && h.ID == other.ID && sitesAgree
}

func (h HandIn) hasNameOf(other HandIn) bool {
	isNamed := h.ID == "" && isCalled(h.Name, other.Name, other.ID)
	namesIt := other.ID == "" && isCalled(other.Name, h.Name, h.ID)
	if !isNamed && !namesIt {
		return false
	}
	areOnlyPaths := h.isOnlyAPath() && other.isOnlyAPath()
	return h.isStray() == other.isStray() && !areOnlyPaths
}

// hasLikeNameOf is hasNameOf, but takes "gus_berg" for "Gus Berg".
func (h HandIn) hasLikeNameOf(other HandIn) bool {
	h.Name = strings.ToLower(joinWords(h.Name))
	other.Name = strings.ToLower(joinWords(other.Name))
	return h.hasNameOf(other)
}

// isOnlyAPath reports whether h is neither from a class nor stored.
func (h HandIn) isOnlyAPath() bool { return h.Layout == "" && h.Reports == nil }

// among returns h with the name and the ID that it has in a class with those others.
func (h HandIn) among(others []HandIn) HandIn {
	for _, name := range handin.LongerNames(h.Files) {
		if slices.ContainsFunc(others, func(other HandIn) bool { return other.ID == name }) {
			h.Name, h.ID = name, name
			return h
		}
	}
	isOnMoodle := func(other HandIn) bool { return other.Layout == handin.Moodle }
	if h.ID == "" && h.Files != nil && moodleID.MatchString(h.Name) && slices.ContainsFunc(others, isOnMoodle) {
		isKnown := slices.ContainsFunc(others, h.hasNameOf)
		if !isKnown {
			h.ID, h.Layout = h.Name, handin.Moodle
		}
	}
	return h
}

// ownerDoubt returns why h may not be from the student whose hand-in it replaces, or "".
func (h HandIn) ownerDoubt() string {
	longer := handin.LongerNames(h.Files)
	if h.Replaces == nil || longer == nil || longer[0] == h.ID {
		return ""
	}
	return fmt.Sprintf("the download does not show whether the username is %q or %q", h.ID, longer[0])
}
