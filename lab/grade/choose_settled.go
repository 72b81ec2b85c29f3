package grade

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"
)

// This file keeps a report's Settled, by which a teacher's decision stands when what it has
// settled is given again.

// A record is what a report knows of, sorted and each once. An entry is a piece of work, as
// Report.work gives it, or else starts with one of the words below. Entries are stored, so
// their form must not change.
type record []string

const (
	decisionPrefix = "decision " // one overrule
	namePrefix     = "name "     // one of several names that came with the student's ID
)

func isDecision(entry string) bool { return strings.HasPrefix(entry, decisionPrefix) }

// plus returns rec with those entries too.
func (rec record) plus(entries ...string) record {
	all := slices.Concat(rec, entries)
	slices.Sort(all)
	return slices.Compact(all)
}

func (rec record) hasAll(entries ...string) bool { return len(rec.plus(entries...)) == len(rec) }

// decisions returns the entries that stand for overrules.
func (rec record) decisions() record {
	return slices.DeleteFunc(slices.Clone(rec), func(entry string) bool { return !isDecision(entry) })
}

func (rec record) withoutDecisions() record { return slices.DeleteFunc(slices.Clone(rec), isDecision) }

// withDecision returns rec with the decision to give that result. Its entry depends on all
// that went before, so a teacher who sets pass, format and pass has made three decisions.
func (rec record) withDecision(result Result) record {
	sum := sha256.Sum256(fmt.Appendf(nil, "%q %s", rec, result))
	const kept = 8 // bytes
	return rec.plus(fmt.Sprintf("%s%x", decisionPrefix, sum[:kept]))
}

// record returns what r knows of, which includes its own work and its own overrule.
func (r Report) record() record {
	rec := record(r.Settled).plus(r.work())
	if r.isOverruledWithNoRecord() {
		return rec.withDecision(r.Result)
	}
	return rec
}

// isOverruledWithNoRecord reports whether r was overruled by a release that had no Settled.
func (r Report) isOverruledWithNoRecord() bool {
	return r.isOverruled() && !slices.ContainsFunc(r.Settled, isDecision)
}

// knowing returns r with those entries in its record.
func (r Report) knowing(entries ...string) Report {
	if rec := r.record(); !rec.hasAll(entries...) {
		r.Settled = rec.plus(entries...)
	}
	return r
}

func (r Report) nameEntry() string { return namePrefix + strings.ToLower(r.Folder) }

// settledBy returns the record of r once the teacher has set that result.
func (r Report) settledBy(result Result) record {
	rec := r.record()
	for _, held := range r.held() {
		rec = rec.plus(held.record()...)
		if r.isRenamedFrom(held) {
			rec = rec.plus(r.nameEntry(), held.nameEntry())
		}
	}
	return rec.withDecision(result)
}

// hasSettled reports whether r is an overrule that knows of other: of its work and, if that is an
// overrule too, of each decision in it.
func (r Report) hasSettled(other Report) bool {
	if !r.isOverruled() {
		return false
	}
	needed := record{other.work()}
	if other.isOverruled() {
		needed = needed.plus(other.record().decisions()...)
	}
	if r.isRenamedFrom(other) {
		needed = needed.plus(other.nameEntry())
	}
	return r.record().hasAll(needed...)
}

// pooled returns all, in which the reports that agree have one record between them. One that has a
// review of its own learns nothing, so that it gives way to the decision that ended that review.
func (all Reports) pooled() Reports {
	pooled := slices.Clone(all)
	for i, r := range all {
		if r.isGuess() {
			continue
		}
		var entries []string
		for _, other := range all.where(r.repeats) {
			entries = append(entries, other.record()...)
		}
		pooled[i] = r.knowing(entries...)
	}
	return pooled
}

// predates reports whether other was made after the stored report r, and has taken the place of its work.
func (r Report) predates(other Report) bool {
	return r.predatesDecision(other) || r.predatesWork(other)
}

// predatesDecision reports whether r is on other work than the decision, which has settled that work.
// If r holds the decision, it was made later, when the student returned to that work.
func (r Report) predatesDecision(decision Report) bool {
	cameLater := slices.ContainsFunc(r.held(), func(held Report) bool { return held.hasSettled(decision) })
	return decision.hasSettled(r) && !r.isOnSameWorkAs(decision) && !cameLater
}

// predatesWork reports whether r is sure, and other knows of its work, while it knows nothing of other's.
func (r Report) predatesWork(other Report) bool {
	knowsOther := r.record().hasAll(other.work()) || slices.ContainsFunc(r.held(), other.isOnSameWorkAs)
	return r.standing() == sure && other.record().hasAll(r.work()) && !knowsOther
}
