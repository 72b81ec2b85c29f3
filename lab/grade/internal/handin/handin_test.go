package handin

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io/fs"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/sticks/sticks/internal/expect"
)

// tree returns files from their names, each perhaps followed by = and its content.
func tree(entries ...string) fstest.MapFS {
	files := make(fstest.MapFS)
	for _, e := range entries {
		name, data, _ := strings.Cut(e, "=")
		files[name] = &fstest.MapFile{Data: []byte(data)}
	}
	return files
}

// zipped is tree as the bytes of a zip. An entry whose content is "huge" claims 300 MB.
func zipped(entries ...string) string {
	var b bytes.Buffer
	z := zip.NewWriter(&b)
	for _, e := range entries {
		name, data, _ := strings.Cut(e, "=")
		if data == "huge" {
			z.CreateRaw(&zip.FileHeader{Name: name, UncompressedSize64: 300e6})
		} else {
			w, _ := z.CreateHeader(&zip.FileHeader{Name: name})
			w.Write([]byte(data))
		}
	}
	z.Close()
	return b.String()
}

// found returns the path and content of the file that would be marked, or why there is none.
func found(t *testing.T, fsys fs.FS, name string) string {
	l := List(fsys)
	defer l.Close()
	files := l.Find(name)
	if len(files) != 1 {
		return fmt.Sprint(l.WhyMissing(name, "q1"), l.Problems)
	}
	sources, err := l.Sources(files[0])
	if err != nil {
		return err.Error()
	}
	return fmt.Sprintf("%s=%s of %d", files[0].Path, sources[name], len(sources))
}

func TestFind(t *testing.T) {
	const file = "lab7q1.c"
	many := make([]string, 4000)
	for i := range many {
		many[i] = fmt.Sprint(strings.Repeat("n", 2000), i)
	}
	tests := []struct {
		reason string
		files  fs.FS
		want   string
	}{
		{"the shallowest", tree("src/lab7q1.c=new", "src/game.h", "src/a.pdf", "other.h", "src/old/lab7q1.c=old"),
			"src/lab7q1.c=new of 2"},
		{"a Mac's zip", tree("a.ZIP=" + zipped("__MACOSX/lab7q1.c", "x/._lab7q1.c", "x/lab7q1.c=it")),
			"a.ZIP/x/lab7q1.c=it of 1"},
		{"an old Windows zip", tree("a.zip=" + zipped("Jos\x82\\lab7q1.c=it")), "a.zip/Jos%82/lab7q1.c=it of 1"},
		{"an entry added again", tree("a.zip=" + zipped("lab7q1.c=old", "./lab7q1.c=new", "/")),
			"a.zip/lab7q1.c=new of 1"},
		{"a zip in a zip", tree("a.zip=" + zipped("b.zip="+zipped("lab7q1.c=it"))), "a.zip/b.zip/lab7q1.c=it of 1"},
		{"beside a torn zip", tree("lab7q1.c=it", "a.zip=PK"), "lab7q1.c=it of 1"},
		{"two at one depth", tree("a/lab7q1.c", "b/lab7q1.c", "c/lab7q1.c"),
			`"a/lab7q1.c", "b/lab7q1.c" and 1 more; keep one; to mark a whole class, use -class`},
		{"a download", tree("fay_12_34_lab7q1.c"), "use -class"},
		{"the student's own name", tree("Fay_lab7q1.c"), `there is "Fay_lab7q1.c"; rename it`},
		{"another language", tree("lab7q1.go"),
			`"lab7q1.go"; to check another language, give the command that runs it, as in grade -q q1 ./program[]`},
		{"a document", tree("lab7q1.pdf"), "hand in the source file[]"},
		{"a Mac's leavings", tree("._lab7q1.c", ".git/lab7q1.c"), "there is no lab7q1.c[]"},
		{"a torn zip", tree("a.zip=" + zipped("lab7q1.c")[:50]), "no zip, or is cut short"},
		{"a huge entry", tree("a.zip=" + zipped("lab7q1.c", "film=huge")), `"film" has 300000000 bytes`},
		{"an entry that climbs", tree("a.zip=" + zipped("lab7q1.c", "a/../../x")), `"../../x" leads out`},
		{"a long list", tree("a.zip=" + zipped(many...)), "too many entries"},
		{"zips too deep", tree("a.zip=" + zipped("b.zip="+zipped("c.zip="+zipped("d.zip="+zipped(file))))),
			"more than 3 zips deep"},
		{"folders too deep", tree(strings.Repeat("a/", 21) + file), "more than 20 folders deep"},
		{"a large source", tree(file + "=" + strings.Repeat(" ", 1e6+1)), "1000001 bytes"},
		{"a pipe", fstest.MapFS{file: {Mode: fs.ModeNamedPipe}}, "not a plain file"},
	}
	for _, tt := range tests {
		if got := found(t, tt.files, file); !strings.Contains(got, tt.want) {
			t.Errorf("%s: found %q, want %q", tt.reason, got, tt.want)
		}
	}
	expect.Equal(t, found(t, tree("animal.py", "minimum.py"), "nim.py"), "there is no nim.py[]",
		"what is found among animals")
}

func TestClass(t *testing.T) {
	const file, none = "lab7q1.c", "there is no lab7q1.c[]"
	const uuid = "-0f8fad5b-d9cb-469f-a165-70867728950e"
	const when, later = "_attempt_2026-10-01-09-00-00", "_attempt_2026-10-02-08-00-00"
	tests := []struct {
		site          string
		entries, want []string
	}{
		{"Canvas", []string{
			"doejo_11_99_lab7q1.c=old", "doejo_LATE_11_100_lab7q1-1.c=new", "doejo_11_98_game" + uuid + ".h",
			"doejo_12_5_lab7q1.c=old", "doejo_12_6_lab-7.zip=" + zipped("x/lab7q1.c=new"),
			"doejo_12_7_lab-21.zip=" + zipped("nim.py"),
			"pdf_13_7_lab_2_3_report.pdf", "text_14_text.html", "LATE_anon_x7Qz1_8_lab7q1.c=it", "roster.csv",
			".DS_Store",
		}, []string{
			"anon|x7Qz1|LATE_anon_x7Qz1_8_lab7q1.c=it of 1", "doejo|11|doejo_LATE_11_100_lab7q1-1.c=new of 2",
			"doejo|12|doejo_12_6_lab-7.zip/x/lab7q1.c=new of 1", "pdf|13|" + none, "text|14|" + none, "roster.csv",
		}},
		{"Moodle", []string{
			"A/B Ng_4_assignsubmission_file/lab7q1.c=ab", "Jo Doe_1_assignsubmission_file_/src/lab7q1.c=jo",
			"Jo Doe_2_assignsubmission_file_lab7q1.c=flat",
			"Zoë_3_assignsubmission_file/a.zip=" + zipped("lab7q1.c=zoë"),
			"Zoë_3_assignsubmission_onlinetext/onlinetext.html",
		}, []string{
			"A/B Ng|Participant 4|lab7q1.c=ab of 1", "Jo Doe|Participant 1|src/lab7q1.c=jo of 1",
			"Jo Doe|Participant 2|Jo Doe_2_assignsubmission_file_lab7q1.c=flat of 1",
			"Zoë|Participant 3|a.zip/lab7q1.c=zoë of 1",
		}},
		{"Blackboard", []string{
			"Lab_7_a_b" + when + "_lab7q1.c=old", "Lab_7_a_b" + when + ".txt", "Lab_7_a_b" + later + "_lab7q1.c=new",
			"Lab_7_cd" + when + ".txt",
		}, []string{"a_b|a_b|Lab_7_a_b" + later + "_lab7q1.c=new of 1", "cd|cd|" + none}},
		{"folders and zips",
			[]string{"al/lab7/lab7q1.c=al", "bo.zip=" + zipped("lab7q1.c=bo"), "cy/notes.pdf", "roster.csv"},
			[]string{"al||lab7/lab7q1.c=al of 1", "bo||bo.zip/lab7q1.c=bo of 1", "cy||" + none, "roster.csv"}},
		{"one student", []string{"al/lab7/lab7q1.c=al"}, []string{"al||lab7/lab7q1.c=al of 1"}},
	}
	for _, tt := range tests {
		var wrapped []string
		for _, e := range tt.entries {
			wrapped = append(wrapped, "download/"+e)
		}
		forms := map[string]fs.FS{"a folder": tree(tt.entries...),
			"a zip": One(tree("all.zip="+zipped(tt.entries...)), "all.zip")}
		if len(tt.want) > 1 {
			forms["in one folder"] = tree(wrapped...)
			forms["in one folder in a zip"] = One(tree("all.zip="+zipped(wrapped...)), "all.zip")
		}
		for form, download := range forms {
			expect.Equal(t, describe(t, download), tt.want, "%s, %s: the class", tt.site, form)
		}
	}
}

func describe(t *testing.T, download fs.FS) (got []string) {
	students, err := Class(download)
	expect.OK(t, err)
	for _, s := range students {
		if s.Files == nil {
			got = append(got, s.Name)
		} else {
			got = append(got, s.Name+"|"+s.ID+"|"+found(t, s.Files, "lab7q1.c"))
		}
	}
	return got
}

func TestBadEntryRefusesOnlyItsStudent(t *testing.T) {
	download := zipped("al/lab7q1.c=al", "bo/lab7q1.c", "bo/../al/lab7q1.c=bo", "cy/lab7q1.c=huge", "di.zip=PK", "../x")
	expect.Equal(t, describe(t, One(tree("all.zip="+download), "all.zip")), []string{
		"al||lab7q1.c=al of 1",
		`bo||there is no lab7q1.c[the entry "../al/lab7q1.c" leads out of its folder]`,
		`cy||there is no lab7q1.c[the entry "lab7q1.c" has 300000000 bytes, want at most 100 MB]`,
		`di||there is no lab7q1.c["di.zip" cannot be searched: it is no zip, or is cut short]`,
		"../x",
	}, "the class")
}

func TestWithHelpers(t *testing.T) {
	folder := tree("lab7q1.c=it", "game.h", "notes.txt", "old/other.h")
	expect.Equal(t, found(t, WithHelpers(folder, "lab7q1.c"), "lab7q1.c"), "lab7q1.c=it of 2",
		"the file with its helpers")
}

func TestTwoStudentsInOneFolderAreAClass(t *testing.T) {
	got := describe(t, tree("all/al/lab7q1.c=al", "all/bo/lab7q1.c=bo"))
	expect.Equal(t, got, []string{"al||lab7q1.c=al of 1", "bo||lab7q1.c=bo of 1"}, "the class")
}

func TestZipsInMemoryShareALimit(t *testing.T) {
	inner := zipped("lab7q1.c")
	data := strings.NewReader(zipped("a.zip=" + inner))
	outer, err := zip.NewReader(data, data.Size())
	expect.OK(t, err)
	room := int64(2*len(inner) - 1)
	open := func() error {
		f, err := outer.Open("a.zip")
		expect.OK(t, err)
		defer f.Close()
		_, err = openZip(f, &room)
		return err
	}
	expect.OK(t, open())
	expect.Error(t, open(), nil, "the zips inside a zip may have", "opening a second zip")
}

func TestViewIsAnFS(t *testing.T) {
	students, err := Class(tree("Jo_1_assignsubmission_file/src/lab7q1.c=a", "Jo_1_assignsubmission_file_nim.py=b"))
	expect.OK(t, err)
	expect.OK(t, fstest.TestFS(students[0].Files, "src/lab7q1.c", "nim.py"))
}
