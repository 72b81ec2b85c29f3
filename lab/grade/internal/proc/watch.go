package proc

import (
	"context"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"
)

var memoryLimit int64 = MaxMemory // a test lowers it

// watch stops a process that passes maxMemory or MaxFiles.
func (c Command) watch(ctx context.Context, pid int, maxMemory int64, stop context.CancelCauseFunc) {
	tick := time.NewTicker(5 * time.Millisecond)
	defer tick.Stop()
	for {
		select {
		case <-ctx.Done():
			return
		case <-tick.C:
		}
		switch {
		case memoryInUse(pid) > maxMemory:
			stop(ErrMemory)
		case c.filledScratch():
			stop(ErrFiles)
		}
	}
}

// memoryInUse returns the bytes of memory that a process uses. It returns 0 except
// on Linux.
func memoryInUse(pid int) int64 {
	var pages, resident int64
	statm, _ := os.ReadFile(fmt.Sprintf("/proc/%d/statm", pid))
	fmt.Sscan(string(statm), &pages, &resident)
	return resident * int64(os.Getpagesize())
}

func (c Command) filledScratch() bool { return c.Scratch && diskInUse(c.Dir) >= MaxFiles }

// diskInUse returns about how many bytes of disk the files in dir take. It stops
// counting at MaxFiles.
func diskInUse(dir string) int64 {
	const block = 4 << 10 // even an empty file takes some
	var total int64
	filepath.WalkDir(dir, func(path string, d fs.DirEntry, err error) error {
		if err != nil || path == dir {
			return nil
		}
		if info, err := d.Info(); err == nil {
			total += max(info.Size(), block)
		}
		if total >= MaxFiles {
			return fs.SkipAll
		}
		return nil
	})
	return total
}
