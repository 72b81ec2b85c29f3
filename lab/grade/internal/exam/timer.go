package exam

import "time"

// leastBudget is the time that one question's building, runs and waits may take, unless
// the timeout is long.
const leastBudget = 45 * time.Second

// A timer shares a question's time among its runs.
type timer struct {
	timeout time.Duration
	spent   time.Duration

	// What the runs that ended have shown of the program's speed.
	longest time.Duration // the most that one took
	pace    time.Duration // the least that one took for a step
}

// left returns how much of the budget is not spent.
func (t *timer) left() time.Duration { return max(leastBudget, 20*t.timeout) - t.spent }

// limit returns the time to allow for j. The first run gets more, since nothing is known
// of the program yet. Later ones get more if the program has proved slow.
func (t *timer) limit(j job, isFirst bool) time.Duration {
	const slack = 3
	if isFirst {
		return slack * t.timeout
	}
	expected := t.longest + t.pace*time.Duration(j.steps)
	typing := time.Duration(j.pauses) * time.Second
	return max(t.timeout, slack*expected) + typing
}

// learn notes that r took so many steps.
func (t *timer) learn(r run, steps int) {
	if r.Stopped() || r.pauses > 0 {
		return // its time says nothing of its speed
	}
	pace := r.Took / time.Duration(max(steps, 1))
	if t.longest == 0 || pace < t.pace {
		t.pace = pace
	}
	t.longest = max(t.longest, r.Took)
}

// waitPast gives up the core until C's time(NULL) has moved on from t.
func (e *exam) waitPast(t time.Time) {
	const lag = 20 * time.Millisecond // of the coarse clock that time(NULL) reads
	wait := time.Until(t.Truncate(time.Second).Add(time.Second + lag))
	if wait <= 0 || !e.canRun() {
		return
	}
	e.Core.Leave()
	select {
	case <-time.After(wait):
	case <-e.ctx.Done():
	}
	e.timer.spent += wait
	e.err = e.Core.Take(e.ctx)
}
