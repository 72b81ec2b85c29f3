package handin

import (
	"io/fs"
	"strings"
	"testing"

	"github.com/sticks/sticks/internal/expect"
)

func TestClass(t *testing.T) {
	const file, none = "lab7q1.c", "there is no lab7q1.c[]"
	const onlyZips = "the only kind of archive that can be opened is a zip]"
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
		{"a Canvas quiz", []string{
			"doe_jo11_question_7_98_lab7q1.c=old", "doe_jo11_question_7_99_lab7q1-1.c=new", "ng12_question_7_5_lab7q1.c=ng",
		}, []string{
			"doe_jo|11|doe_jo11_question_7_99_lab7q1-1.c=new of 1", "ng|12|ng12_question_7_5_lab7q1.c=ng of 1",
		}},
		{"Moodle's groups", []string{
			"Default group_assignsubmission_file/lab7q1.c=none", "Team 1_8_assignsubmission_file/lab7q1.c=one",
		}, []string{"Default group||lab7q1.c=none of 1", "Team 1|Participant 8|lab7q1.c=one of 1"}},
		{"Moodle, and a folder that the teacher added", []string{
			"Jo_1_assignsubmission_file/lab7q1.c=jo", "al_2026_10_01/lab7q1.c=al", "__MACOSX/Jo_1_assignsubmission_file/x",
		}, []string{"Jo|Participant 1|lab7q1.c=jo of 1", "al_2026_10_01||lab7q1.c=al of 1"}},
		{"Blackboard in French", []string{
			"TP 7_al_tentative_2026-10-01-09-00-00_a.zip=" + zipped("lab7q1.c=al"),
			"TP 7_bo_tentative_2026-10-01-09-00-00.txt",
		}, []string{"al|al|TP 7_al_tentative_2026-10-01-09-00-00_a.zip/lab7q1.c=al of 1", "bo|bo|" + none}},
		{"Brightspace", []string{
			"11-7 - Jo Doe - Sep 9, 2024 926 PM/lab7q1.c=old", "11-7 - Jo Doe - Sep 9, 2024 926 PM/game.h",
			"11-7 - Jo Doe - Sep 10, 2024 1205 AM/lab7q1.c=older", "11-7 - Jo Doe - Sep 10, 2024 901 AM/lab7q1.c=new",
			"12-7 - Al - Bo - Oct 1, 2024 1130 AM - lab7q1.c=al", "index.html",
		}, []string{
			"Jo Doe|11|lab7q1.c=new of 2", "Al - Bo|12|12-7 - Al - Bo - Oct 1, 2024 1130 AM - lab7q1.c=al of 1",
		}},
		{"archives of other kinds", []string{"al.tar.gz", "bo.7z", "bo.zip=" + zipped("lab7q1.c=bo")}, []string{
			`al||there is no lab7q1.c["al.tar.gz" cannot be searched: ` + onlyZips,
			`bo.7z||there is no lab7q1.c["bo.7z" cannot be searched: ` + onlyZips,
			"bo.zip||bo.zip/lab7q1.c=bo of 1",
		}},
		{"one student", []string{"al/lab7/lab7q1.c=al"}, []string{"al||lab7/lab7q1.c=al of 1"}},
	}
	for _, tt := range tests {
		var wrapped []string
		for _, e := range tt.entries {
			wrapped = append(wrapped, "download/"+e)
		}
		forms := map[string]fs.FS{"a folder": tree(tt.entries...), "a zip": zipOf(t, tt.entries...)}
		if len(tt.want) > 1 {
			forms["in one folder"] = tree(wrapped...)
			forms["in one folder in a zip"] = zipOf(t, wrapped...)
		}
		for form, download := range forms {
			expect.Equal(t, describe(t, download), tt.want, "%s, %s: the class", tt.site, form)
		}
	}
}

func describe(t *testing.T, download fs.FS) (got []string) {
	students, err := Class(download, "")
	expect.OK(t, err)
	for _, s := range students {
		if s.Files == nil {
			got = append(got, s.Name)
			continue
		}
		text := s.Name + "|" + s.ID + "|" + found(t, s.Files, "lab7q1.c")
		if doubt(s) != "" {
			text += "|doubt"
		}
		got = append(got, text)
	}
	return got
}

func doubt(s Student) string {
	l := List(s.Files, "")
	defer l.Close()
	return l.Doubt
}

// zipOf returns a download that is a zip of the entries.
func zipOf(t *testing.T, entries ...string) fs.FS {
	download, err := One(tree("all.zip="+zipped(entries...)), "all.zip", "")
	expect.OK(t, err)
	return download
}

func TestBadEntryRefusesOnlyItsStudent(t *testing.T) {
	download := zipOf(t, "al/lab7q1.c=al", "bo/lab7q1.c", "bo/../al/lab7q1.c=bo", "cy/lab7q1.c=huge", "di.zip=PK", "../x")
	expect.Equal(t, describe(t, download), []string{
		"al||lab7q1.c=al of 1",
		`bo||there is no lab7q1.c[the entry "../al/lab7q1.c" leads out of its folder]`,
		`cy||there is no lab7q1.c[the entry "lab7q1.c" has 300000000 bytes, want at most 100 MB]`,
		`di||there is no lab7q1.c["di.zip" cannot be searched: it is no zip, or is cut short]`,
		"../x",
	}, "the class")
}

func TestTwoStudentsInOneFolderAreAClass(t *testing.T) {
	got := describe(t, tree("all/al/lab7q1.c=al", "all/bo/lab7q1.c=bo"))
	expect.Equal(t, got, []string{"al||lab7q1.c=al of 1", "bo||lab7q1.c=bo of 1"}, "the class")
}

// TestWhoseFile has the names that could be read in two ways. Each entry that ends in / is a folder.
func TestWhoseFile(t *testing.T) {
	tests := []struct{ reason, entries, want string }{
		{"Canvas makes no folders", "ann_2026_10_01/ bo_2027_10_02/", "folders: ann_2026_10_01, bo_2027_10_02"},
		{"nor these", "2026_01_ann/ 2026_02_bo/", "folders: 2026_01_ann, 2026_02_bo"},
		{"one ID has one name", "ann_21_1_lab.zip bo_21_1_lab.zip", "folders: ann_21_1_lab, bo_21_1_lab"},
		{"on Moodle too", "A_1_assignsubmission_file/ B_1_assignsubmission_file/",
			"folders: A_1_assignsubmission_file, B_1_assignsubmission_file"},
		{"one name that fits is chance", "ann_21_1_lab.zip bo.zip", "folders: ann_21_1_lab, bo"},
		{"a class of one with many zips", "lab_7_1001_ann.zip lab_7_1002_bo.zip",
			"folders: lab_7_1001_ann, lab_7_1002_bo"},
		{"or with one name for them", "2026_01_lab.zip 2026_02_lab.zip", "folders: 2026_01_lab, 2026_02_lab"},
		{"or as Blackboard's", "a_b_c_2026-10-01-09-00-00_ann.zip a_b_c_2026-10-01-09-00-01_bo.zip",
			"folders: a_b_c_2026-10-01-09-00-00_ann, a_b_c_2026-10-01-09-00-01_bo"},
		{"Blackboard has one word", "lab_7_ann_2026-10-01-09-00-00_a.c lab_7_bo_2026-10-01-09-00-00_a.c", ": "},
		{"among other zips", "lab_7_1001_ann.zip lab_7_1002_bo.zip cy_8_1003_a.zip", "Canvas: cy 8, lab 7 doubt"},
		{"beside a document", "lab_7_1001_ann.zip lab_7_1002_bo.zip lab_7_1003_cy.pdf", "Canvas: lab 7 doubt"},
		{"a zip that is handed in again", "jo_11_98_lab.zip jo_11_99_lab-1.zip", "Canvas: jo 11"},
		{"an anonymous class is no chance", "anon_x1_8_a.zip anon_x1_9_b.zip", "Canvas: anon x1"},
		{"groups", "team_1_11_98_a.c 1_12_99_a.c team_2_LATE_13_97_a.c", "Canvas: 1 12, team_1 11, team_2 13"},
		{"groups alone", "team_1_501_9001_a.c team_2_502_9002_a.c", "Canvas: team_1 501, team_2 502"},
		{"a file that starts with a number", "jo_501_9001_2026_a.c", "Canvas: jo 501"},
		{"after LATE", "jo_LATE_11_99_100_a.c", "Canvas: jo 11"},
		{"beside another of the student's", "jo_11_98_a.c jo_11_99_7_b.c", "Canvas: jo 11"},
		{"or with a long one", "jo_501_9001_20261001_a.c", "Canvas: jo_501 9001 doubt"},
		{"or no telling", "al_12_98_a.c jo_11_99_7_b.c", "Canvas: al 12, jo 11 doubt"},
		{"a number in the middle is no name", "lab_7_ann_1_2_a.zip", "folders: lab_7_ann_1_2_a"},
		{"the site that explains most", "al_12_98_a.c jo_11_99_Jo_4_assignsubmission_file_a.c", "Canvas: al 12, jo 11"},
		{"Moodle's groups", "Default_assignsubmission_file/", "Moodle groups: Default"},
	}
	for _, tt := range tests {
		entries := strings.Fields(strings.ReplaceAll(tt.entries, "/", "/lab7q1.c"))
		students, err := Class(tree(entries...), "")
		expect.OK(t, err)
		var names []string
		for _, s := range students {
			if s.Files == nil {
				continue
			}
			name := strings.TrimSpace(s.Name + " " + s.ID)
			if doubt(s) != "" {
				name += " doubt"
			}
			names = append(names, name)
		}
		expect.Equal(t, students[0].Layout+": "+strings.Join(names, ", "), tt.want, "%s: the class", tt.reason)
	}
}

func TestOnlyAZipCanBeTheDownload(t *testing.T) {
	download, err := One(tree("all.rar"), "all.rar", "")
	expect.OK(t, err)
	_, err = Class(download, "")
	expect.Error(t, err, nil, `"all.rar" cannot be read`, "Class")
}

func TestASitesNoteIsLeftOutBesideAFolder(t *testing.T) {
	students, err := Class(tree("Jo_1_assignsubmission_file/lab7q1.c", "Jo_1_assignsubmission_onlinetext"), "")
	expect.OK(t, err)
	names, err := fs.Glob(students[0].Files, "*")
	expect.OK(t, err)
	expect.Equal(t, names, []string{"lab7q1.c"}, "the student's files")
}
