package grade

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/sticks/sticks"
	"github.com/sticks/sticks/lab/grade/internal/handin"
)

// merge returns earlier with each of later in it: in the same student's place, or at the end.
// The error is for work whose name fits several students.
func merge(earlier, later []HandIn) ([]HandIn, error) {
	known := newRoster(earlier)
	for j, h := range later {
		later[j] = h.among(known)
	}
	newcomers := newRoster(later)
	if err := cmp.Or(known.checkNames(later), newcomers.checkNames(earlier)); err != nil {
		return nil, err
	}
	all := slices.Clone(earlier)
	for j, h := range later {
		fits := known.find(h)
		fitsAnID := len(fits) == 1 && earlier[fits[0]].ID != ""
		isPair := len(fits) == 1 && slices.Equal(newcomers.find(earlier[fits[0]]), []int{j})

		// In a class with IDs, work with only a name is sure only as the one hand-in of a student who has an ID.
		lacksID := h.hasOnlyAName() && known.withIDs != nil
		if lacksID && !fitsAnID {
			h = h.doubted("fits no student with an ID; the nearest are " + listNames(nearest(known.withIDs, h.Name)))
		} else if lacksID && !isPair {
			h = h.doubted("fits this student, but so does other work that came with it")
		}

		if isPair || (lacksID && fitsAnID) {
			all[fits[0]] = h.inPlaceOf(all[fits[0]])
		} else {
			all = append(all, h)
		}
	}
	return all, nil
}

// hasOnlyAName reports whether h is new work with no ID.
func (h HandIn) hasOnlyAName() bool { return h.ID == "" && h.Files != nil }

// doubted returns h with a doubt about whose work it is. The reason goes on from "the work of" and its name.
func (h HandIn) doubted(reason string) HandIn {
	h.Files = handin.Doubted(h.Files, filepath.ToSlash(h.Name), fmt.Sprintf("the work of %.60q %s", h.Name, reason))
	return h
}

// inPlaceOf returns h as the hand-in that replaces old, which is the same student's.
func (h HandIn) inPlaceOf(old HandIn) HandIn {
	if h.ID == "" || h.Name == old.ID { // old says more of who it is
		h.Name, h.ID, h.Layout = old.Name, old.ID, cmp.Or(old.Layout, h.Layout)
	}
	h.Replaces = &old
	return h
}

// A roster is a list of hand-ins, with indexes by which to find a student's quickly.
type roster struct {
	handIns    []HandIn
	isOnMoodle bool      // one of them is
	withIDs    []student // those who have one, with no reports

	// The keys of these are as spelling gives them.
	byID     map[string][]int // one that has no ID is under its name
	byAnyKey map[string][]int // each is under all of its keys
}

func newRoster(handIns []HandIn) roster {
	r := roster{handIns: handIns, byID: make(map[string][]int), byAnyKey: make(map[string][]int)}
	for i, h := range handIns {
		r.isOnMoodle = r.isOnMoodle || h.Layout == handin.Moodle
		if h.ID != "" {
			r.withIDs = append(r.withIDs, student{name: h.Name, id: h.ID})
		}
		id := spelling(cmp.Or(h.ID, h.Name))
		r.byID[id] = append(r.byID[id], i)
		for _, key := range h.keys() {
			r.byAnyKey[key] = append(r.byAnyKey[key], i)
		}
	}
	return r
}

// spelling returns the letters and digits of a name or an ID, in lower case.
func spelling(name string) string { return strings.ToLower(strings.Join(wordsOf(name), "")) }

// keys returns the spelling of each thing that h's student may be called.
func (h HandIn) keys() []string {
	keys := []string{spelling(h.Name)}
	if h.ID != "" {
		keys = append(keys, spelling(h.ID), spelling(strings.TrimPrefix(h.ID, handin.Participant)))
	}
	slices.Sort(keys)
	return slices.Compact(keys)
}

// candidates returns the indexes of all the hand-ins that could be from h's student, and few others.
func (r roster) candidates(h HandIn) []int {
	if h.ID == "" {
		return r.byAnyKey[spelling(h.Name)]
	}
	var indexes []int
	for _, key := range h.keys() {
		indexes = append(indexes, r.byID[key]...)
	}
	return indexes
}

// where returns the indexes of h's candidates that isSame is true of.
func (r roster) where(h HandIn, isSame func(HandIn) bool) []int {
	return slices.DeleteFunc(slices.Clone(r.candidates(h)), func(i int) bool { return !isSame(r.handIns[i]) })
}

// find returns the indexes of the hand-ins that fit h's student best. A match by ID comes first,
// then one by name, and then one by a name that is only written another way.
func (r roster) find(h HandIn) []int {
	for _, isSame := range []func(HandIn) bool{h.hasIDOf, h.hasNameOf, h.hasLikeNameOf} {
		if fits := r.where(h, isSame); len(fits) > 0 {
			return fits
		}
	}
	return nil
}

// checkNames returns an error if one of handIns is new work with only a name, which fits several of r.
func (r roster) checkNames(handIns []HandIn) error {
	for _, h := range handIns {
		if !h.hasOnlyAName() {
			continue
		}
		var fits []student
		for _, i := range r.find(h) {
			fits = append(fits, student{name: r.handIns[i].Name, id: r.handIns[i].ID})
		}
		if len(fits) > 1 {
			return fmt.Errorf("%w: the work of %.60q fits %d students: %s; name its folder with the student's ID",
				sticks.ErrInvalid, h.Name, len(fits), listNames(fits))
		}
	}
	return nil
}

func (h HandIn) hasIDOf(other HandIn) bool {
	sitesAgree := h.Layout == "" || other.Layout == "" || handin.Site(h.Layout) == handin.Site(other.Layout)
	return h.ID != "" && h.ID == other.ID && sitesAgree
}

func (h HandIn) hasNameOf(other HandIn) bool {
	isNamed := h.ID == "" && isCalled(h.Name, other.Name, other.ID)
	namesIt := other.ID == "" && isCalled(other.Name, h.Name, h.ID)
	return (isNamed || namesIt) && h.mayPairWith(other)
}

// hasLikeNameOf is hasNameOf, but only letters and digits count. So "bob_oneil" is "Bob O'Neil".
func (h HandIn) hasLikeNameOf(other HandIn) bool {
	isLike := func(named, called HandIn) bool {
		name := spelling(named.Name)
		return named.ID == "" && name != "" && slices.Contains(called.keys(), name)
	}
	return (isLike(h, other) || isLike(other, h)) && h.mayPairWith(other)
}

// mayPairWith reports whether a name is enough to take h and other for one student's.
func (h HandIn) mayPairWith(other HandIn) bool {
	areOnlyPaths := h.isOnlyAPath() && other.isOnlyAPath()
	return h.isStray() == other.isStray() && !areOnlyPaths
}

// isOnlyAPath reports whether h is neither from a class nor stored.
func (h HandIn) isOnlyAPath() bool { return h.Layout == "" && h.Reports == nil }

// among returns h with the name and the ID that it has in a class with those others.
func (h HandIn) among(others roster) HandIn {
	for _, name := range handin.LongerNames(h.Files) {
		if longer := (HandIn{ID: name}); len(others.where(longer, longer.hasIDOf)) > 0 {
			h.Name, h.ID = name, name
			return h
		}
	}
	if h.hasOnlyAName() && moodleID.MatchString(h.Name) && others.isOnMoodle {
		isKnown := len(others.where(h, h.hasNameOf)) > 0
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
