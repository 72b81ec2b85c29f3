package grade

import "strings"

// This file decides which earlier report holds for work that is given again.

// keptFor returns the best of the known reports that holds for a, or the zero Report.
// A second file changes the Hash, but some reports from before it still hold.
func (known Reports) keptFor(a answer) Report {
	hash := a.report.Hash
	if best := known.bestOn(a.report); best.Result != "" {
		return best
	}
	// A second file for another question ends no overrule of this one.
	if a.hashBeforeOthers != "" {
		if before := known.bestOn(Report{Hash: a.hashBeforeOthers}); before.isOverruled() {
			return before.movedTo(hash)
		}
	}
	// One for this question could do no better than a pass.
	ofSources, _, _ := strings.Cut(hash, secondFile)
	if before := known.bestOn(Report{Hash: ofSources}); before.Result == Pass {
		return before.movedTo(hash)
	}
	return Report{}
}

// movedTo returns r as a report on the work of that hash, with a record of its own work.
func (r Report) movedTo(hash string) Report {
	r.Settled, r.Hash = r.record(), hash
	return r
}
