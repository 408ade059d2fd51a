package service

import (
	"os"
	"regexp"
	"strconv"
	"syscall"
)

// unmapProgram takes the program's own file out of the resident set. Linux maps nearly
// all of it during start-up, and an idle daemon uses little. The pages stay in the file
// cache, from which any that is needed comes back.
func unmapProgram() {
	program, _ := os.Executable()
	mappings, _ := os.ReadFile("/proc/self/smaps")
	// Anonymous pages are ones that the loader has changed, and the file cannot restore.
	readOnly := regexp.MustCompile(`(?ms)^(\w+)-(\w+) r-[^\n]* (/[^\n]*)$.*?^Anonymous: +(\d+)`)
	for _, m := range readOnly.FindAllStringSubmatch(string(mappings), -1) {
		start, _ := strconv.ParseUint(m[1], 16, 64)
		end, _ := strconv.ParseUint(m[2], 16, 64)
		if file, anonymous := m[3], m[4]; file == program && anonymous == "0" {
			_, _, _ = syscall.Syscall(syscall.SYS_MADVISE, uintptr(start), uintptr(end-start), syscall.MADV_DONTNEED) // only advice
		}
	}
}
