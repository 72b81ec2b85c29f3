package grade

import "slices"

// This file fits a class's hand-ins to the questions that its stored files were marked on.

// fitToStored changes all, which were opened from those stored files among other paths.
func fitToStored(all []HandIn, files [][]HandIn) {
	columns := reportsOf(slices.Concat(files...)).gradebook().columns
	for _, q := range columns {
		askWhereLabIsUnmarked(all, files, q)
	}

	// A late hand-in must not add columns to a class that was marked on one question.
	for i, h := range all {
		if len(columns) == 1 && h.Files != nil {
			all[i].Questions = columns
		}
	}
}

// askWhereLabIsUnmarked asks for review of q for each student who is stored only in files that have
// nothing of its lab. Such a file may have been marked on the other lab alone.
func askWhereLabIsUnmarked(all []HandIn, files [][]HandIn, q Question) {
	lacksLab := func(file []HandIn) bool { return !reportsOf(file).hasLabOf(q) }
	if !slices.ContainsFunc(files, lacksLab) {
		return
	}
	withLab := slices.DeleteFunc(slices.Clone(files), lacksLab)
	marked := newRoster(slices.Concat(withLab...))
	for i, h := range all {
		stored := &all[i]
		for stored.Reports == nil && stored.Replaces != nil {
			stored = stored.Replaces
		}
		isInAClass := stored.Reports != nil && stored.Layout != ""
		if isInAClass && !stored.Reports.covers(q) && marked.find(h) == nil {
			stored.Reports = append(stored.Reports, stored.Reports.neverMarked(q))
		}
	}
}
