/* Is linked into every C hand-in, which is built with srand renamed to grade_srand.
 * Whatever is weak here gives way to a hand-in's own function of that name. */
#undef srand
#include <stdio.h>
#include <stdlib.h>
#include <sys/types.h>
#ifdef __linux__
#include <sys/resource.h>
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
__attribute__((weak)) void grade_srand(unsigned seed)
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
__attribute__((weak)) unsigned sleep(unsigned seconds) { return 0; }
__attribute__((weak)) int usleep(unsigned microseconds) { return 0; }
__attribute__((weak)) int nanosleep(const struct timespec *time, struct timespec *rest) { return 0; }

#ifdef __linux__
static void limit(int resource, rlim_t most)
{
	struct rlimit both = {most, most};
	setrlimit(resource, &both);
}
#endif

__attribute__((constructor)) static void start(void)
{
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
