/* Is linked into every C hand-in, which is built with srand renamed to grade_srand,
 * and system to grade_system. */
#undef srand
#undef system
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/types.h>
#ifdef __linux__
#include <sys/resource.h>
#endif

/* Marks a function that gives way to a hand-in's own of that name. MinGW does not find
 * a weak function from another file, so there the linker is told to keep the first. */
#ifdef _WIN32
#define YIELDS
#else
#define YIELDS __attribute__((weak))
#endif

#ifndef __has_feature
#define __has_feature(name) 0
#endif

static unsigned long number(const char *variable)
{
	const char *text = getenv(variable);
	return text ? strtoul(text, NULL, 10) : 0;
}

/* Reports whether seed is near the present time. The margin has room for the time
 * plus a process ID. */
static int is_from_clock(unsigned seed)
{
	const unsigned margin = 1u << 22;
	unsigned earliest = (unsigned)number("GRADE_NOW") - margin;
	return seed - earliest <= 2 * margin;
}

/* Adds a line to the log: the seed, or -1 for one that came from the clock. */
static void log_seed(unsigned seed)
{
	const char *path = getenv("GRADE_LOG");
	FILE *log = path ? fopen(path, "a") : NULL;

	if (!log)
		return;
	if (is_from_clock(seed))
		fputs("-1\n", log);
	else
		fprintf(log, "%u\n", seed);
	fclose(log);
}

/* Is srand, but uses the grader's next seed in place of one from the clock. */
YIELDS void grade_srand(unsigned seed)
{
	static unsigned calls, next;

	calls++;
	if (calls == 1)
		next = number("GRADE_SEED");
	if (calls <= MAX_LOGGED)
		log_seed(seed);
	srand(is_from_clock(seed) ? next : seed);
	next = (next ^ next >> 15) * 2654435761u + 1; /* unrelated to the one before */
}

/* A pause is for a person, and none is watching. */
struct timespec;
YIELDS unsigned sleep(unsigned seconds) { return 0; }
YIELDS int usleep(unsigned microseconds) { return 0; }
YIELDS int nanosleep(const struct timespec *time, struct timespec *rest) { return 0; }

/* Is system, but skips a pause or a clearing of the screen. What any other command
 * prints comes after what the program has printed so far, as it would on a terminal. */
YIELDS int grade_system(const char *command)
{
	static const char *const skipped[] = {"pause", "PAUSE", "cls", "CLS", "clear"};
	size_t i;

	for (i = 0; command && i < sizeof skipped / sizeof *skipped; i++)
		if (strcmp(command, skipped[i]) == 0)
			return 0;
	fflush(stdout);
	return system(command);
}

/* A sanitizer's search for leaks would need /proc, which a confined program cannot read. */
YIELDS int __lsan_is_turned_off(void) { return 1; }

#ifdef __linux__
static void limit(int resource, rlim_t most)
{
	struct rlimit both = {most, most};
	setrlimit(resource, &both);
}
#endif

__attribute__((constructor)) static void start(void)
{
	/* With some C libraries, fflush(stdin) drops whatever has been read ahead. At a
	 * keyboard that is the rest of a line, but from a pipe it would be every answer. */
	setvbuf(stdin, NULL, _IONBF, 0);
	if (number("GRADE_UNBUFFERED"))
		setvbuf(stdout, NULL, _IONBF, 0);
#ifdef __linux__
	limit(RLIMIT_CORE, 0);
	limit(RLIMIT_FSIZE, MAX_FILES);
#if !defined __SANITIZE_ADDRESS__ && !__has_feature(address_sanitizer) /* which reserves terabytes */
	limit(RLIMIT_DATA, MAX_DATA);
#endif
#endif
}
