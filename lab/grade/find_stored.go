package grade

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/sticks/sticks"
	"github.com/sticks/sticks/internal/ask"
	"github.com/sticks/sticks/internal/quote"
)

// This file reads a reports.json.

// The limits of a reports.json.
const (
	maxStored = 100_000_000 // bytes
	maxHeld   = 100         // reports that one holds, each the Earlier of the one before

	// These are for one report and those that it holds, which are all compared with each other.
	maxOverrules = 25
	maxSettled   = 1000 // entries
)

// isStored reports whether path is meant as a file of reports.
func isStored(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular() && strings.EqualFold(filepath.Ext(path), ".json")
}

// openStored returns a hand-in for each student in a file of reports, and then one for
// each entry that fits none.
func openStored(path string) ([]HandIn, error) {
	reports, err := readReports(path)
	if err != nil {
		return nil, readError(path, err)
	}
	b := reports.gradebook()
	var handIns []HandIn
	for _, s := range b.students {
		handIns = append(handIns, HandIn{Name: s.name, ID: s.id, Layout: s.layout, Reports: s.reports})
	}
	for _, r := range b.strays {
		handIns = append(handIns, HandIn{Name: r.Folder, ID: r.StudentID, Reports: Reports{r}})
	}
	return handIns, nil
}

func readReports(path string) (Reports, error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, err
	}
	if info.Size() > maxStored {
		return nil, fmt.Errorf("%w: %d bytes of reports, want at most %d MB",
			sticks.ErrTooLarge, info.Size(), maxStored/1_000_000)
	}
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	reports, err := decodeReports(bytes.TrimPrefix(data, []byte(ask.ByteOrderMark)))
	if err != nil {
		const longest = 200 // the cause may quote the file
		cause := quote.Line(quote.Clip(err.Error(), longest))
		return nil, fmt.Errorf("%w: it is not the grader's %s, or is damaged: %s",
			sticks.ErrInvalid, reportsFile, cause)
	}
	return reports, nil
}

// decodeReports checks each report as it comes, so that it refuses a long list of
// something else before that fills the memory.
func decodeReports(data []byte) (Reports, error) {
	dec := json.NewDecoder(bytes.NewReader(data))
	dec.DisallowUnknownFields()
	if start, _ := dec.Token(); start != json.Delim('[') {
		return nil, errors.New("it does not start with [, in UTF-8")
	}
	var reports Reports
	for dec.More() {
		r, err := decodeReport(dec)
		if err != nil {
			return nil, fmt.Errorf("report %d: %w", len(reports)+1, err)
		}
		reports = append(reports, r)
	}
	if end, _ := dec.Token(); end != json.Delim(']') {
		return nil, errors.New("its list does not end with ]")
	}
	if _, err := dec.Token(); err != io.EOF {
		return nil, errors.New("there is more after its list")
	}
	if reports == nil {
		return nil, errors.New("it holds no report")
	}
	return reports, nil
}

func decodeReport(dec *json.Decoder) (Report, error) {
	var r Report
	if err := dec.Decode(&r); err != nil {
		return r, err
	}
	held := r.held()
	if len(held) > maxHeld {
		return r, fmt.Errorf("it holds %d earlier reports, want at most %d", len(held), maxHeld)
	}
	all := append(held, r)
	settled := 0
	for _, one := range all {
		if err := one.check(); err != nil {
			return r, err
		}
		settled += len(one.Settled)
	}
	if overrules := len(all.where(Report.isOverruled)); overrules > maxOverrules {
		return r, fmt.Errorf("it holds %d overrules, want at most %d", overrules, maxOverrules)
	}
	if settled > maxSettled {
		return r, fmt.Errorf("it holds %d entries of Settled, want at most %d", settled, maxSettled)
	}
	return r, nil
}

// check returns an error if r has an unknown result or question.
func (r Report) check() error {
	if err := r.Result.check(); err != nil {
		return err
	}
	if r.Question == "" && r.Result == Missing {
		return nil // it is for a whole hand-in
	}
	_, err := r.Question.question()
	return err
}
