package handin

import (
	"fmt"
	"path"
	"slices"
	"strings"
	"unicode"
)

// NearMiss returns the file that was likeliest meant as name, and reports whether
// there is one.
func (l *Listing) NearMiss(name string) (File, bool) {
	for _, part := range []string{name, stem(name)} {
		for _, f := range l.Files {
			if f.Name != name && hasWords(f.Name, squash(part)) {
				return f, true
			}
		}
	}
	return File{}, false
}

// IsNear reports whether the file name may have been meant as want.
func IsNear(name, want string) bool { return hasWords(name, squash(stem(want))) }

// hasWords reports whether part begins at the start of a word of name, as "nim" does
// in "Fay_Nim.py" and "FayNim.py" but not in "animal.py".
func hasWords(name, part string) bool {
	previous := ' '
	for i, c := range name {
		isHump := unicode.IsLower(previous) && unicode.IsUpper(c)
		startsWord := !unicode.IsLetter(previous) || isHump
		if startsWord && strings.HasPrefix(squash(name[i:]), part) {
			return true
		}
		previous = c
	}
	return false
}

// squash returns the letters and digits of name, in lower case.
func squash(name string) string {
	isMark := func(c rune) bool { return !unicode.IsLetter(c) && !unicode.IsDigit(c) }
	return strings.Join(strings.FieldsFunc(strings.ToLower(name), isMark), "")
}

var (
	languages = strings.Fields(".c .py .go .cpp .cc .cxx .java .js .ts .rs .cs .rb .kt .swift .ipynb")
	documents = strings.Fields(".pdf .doc .docx .odt .rtf .png .jpg .jpeg .exe .out .o .pyc .rar .7z .gz .tar")
)

// IsSource reports whether name is that of a source file in some language.
func IsSource(name string) bool { return slices.Contains(languages, strings.ToLower(path.Ext(name))) }

// WhyMissing says why Find gives no one file of that name, and what to do. question
// is for the advice on another language.
func (l *Listing) WhyMissing(name, question string) string {
	const useClass = "; to mark a whole class, use -class"
	if found := l.Find(name); len(found) > 1 {
		more := ""
		if len(found) > 2 {
			more = fmt.Sprintf(" and %d more", len(found)-2)
		}
		return fmt.Sprintf("there is more than one %s: %q, %q%s; keep one%s", name, found[0].Path, found[1].Path, more,
			useClass)
	}
	f, ok := l.NearMiss(name)
	if !ok {
		return "there is no " + name
	}
	text := fmt.Sprintf("there is no %s, but there is %q", name, f.Path)
	switch _, fromSite := parse(f.Name); {
	case fromSite:
		return text + ", as a course site names it" + useClass
	case IsSource(f.Name) && !strings.EqualFold(path.Ext(f.Name), path.Ext(name)):
		return text + "; to check another language, give the command that runs it, " +
			"as in grade -q " + question + " ./program"
	case slices.Contains(documents, strings.ToLower(path.Ext(f.Name))):
		return text + "; hand in the source file"
	}
	return text + "; rename it"
}
