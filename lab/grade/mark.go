package grade

import (
	"cmp"
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"sync"

	"github.com/sticks/sticks/lab/grade/internal/toolchain"
)

// survey finds the class's tools and columns, and returns how many runs it plans.
// It keeps no sources, which for a large class would fill the memory.
func (c *class) survey(ctx context.Context, temp string) (runs int, err error) {
	var students []student
	var stored Reports
	needsJail := make(map[*toolchain.Language]bool) // for each language that is used
	for _, h := range c.handIns {
		histories, err := h.histories()
		if err := cmp.Or(err, ctx.Err()); err != nil {
			return 0, err
		}
		for _, a := range slices.Concat(histories...) {
			if a.sources == nil {
				continue
			}
			runs += a.question.Runs()
			needsJail[a.question.Language] = needsJail[a.question.Language] || a.isUntrusted
		}
		var s student // an answer that is yet to be marked counts as one that is not missing
		for _, hist := range histories {
			s.reports = append(s.reports, choose(h, hist.reports()))
		}
		students = append(students, s)
		for _, v := range h.stored() {
			stored = append(stored, v.Reports...)
		}
	}
	c.columns, c.storedColumns = columnsOf(students), stored.gradebook().columns
	if stored.scaled() != nil {
		if c.scale, err = stored.scale(c.Points, c.Worth); err != nil {
			return 0, err
		}
	}
	return runs, c.findTools(ctx, needsJail, temp)
}

// findTools finds a tool for each language that is a key of needsJail, all at once.
func (c *class) findTools(ctx context.Context, needsJail map[*toolchain.Language]bool, temp string) error {
	temp, err := filepath.Abs(temp)
	if err != nil {
		return err
	}
	languages := []*toolchain.Language{toolchain.C, toolchain.Python}
	tools := make([]*toolchain.Tool, len(languages))
	errs := make([]error, len(languages))
	var finding sync.WaitGroup
	for i, l := range languages {
		if mustBeJailed, isUsed := needsJail[l]; isUsed {
			finding.Add(1)
			go func() {
				defer finding.Done()
				tools[i], errs[i] = c.findTool(ctx, l, mustBeJailed, temp)
			}()
		}
	}
	finding.Wait()
	c.tools = make(map[*toolchain.Language]*toolchain.Tool)
	for i, l := range languages {
		c.tools[l] = tools[i]
	}
	return cmp.Or(errs...)
}

// findTool finds the tool for l. With jail, it must be one that can be confined, or trusted.
func (c *class) findTool(ctx context.Context, l *toolchain.Language, jail bool, temp string) (*toolchain.Tool, error) {
	tool, err := findLanguage(l, ctx, temp, c.Trust)
	if err == nil && jail && tool.Unconfined != nil {
		return nil, fmt.Errorf("the students' programs cannot be confined: %w; "+
			"to run them with all of your rights, as in a container, give -trust", tool.Unconfined)
	}
	return tool, err
}
