package main

import (
	"fmt"
	"io"
	"os"

	"github.com/sticks/sticks/lab/grade"
)

// printsReports reports whether the reports are printed as text.
func printsReports() bool { return !*asCSV && !*asJSON && !*gradescope && *out == "" }

// show prints reports as they come, unless they are yet to be overruled.
func show(reports grade.Reports) error {
	if !printsReports() || rulings != nil {
		return nil
	}
	meter(0, 0) // erases its line, to come back below the reports
	_, err := fmt.Print(reports)
	return err
}

// printAll prints what takes all the reports. changes is as [grade.Reports.Changes] gives it.
func printAll(reports grade.Reports, changes string) error {
	if *asCSV || *asJSON || *gradescope {
		fmt.Fprint(os.Stderr, changes)
	}
	switch {
	case *asCSV:
		return reports.WriteCSV(os.Stdout)
	case *asJSON:
		return reports.WriteJSON(os.Stdout)
	case *hold:
		return reports.WriteGradescopeHeld(os.Stdout, nil)
	case *gradescope:
		return reports.WriteGradescope(os.Stdout, nil)
	}
	text := ""
	if printsReports() && rulings != nil {
		text += reports.String()
	}
	if *class || *out != "" {
		text += reports.Summary()
	}
	_, err := io.WriteString(os.Stdout, text+changes)
	return err
}
