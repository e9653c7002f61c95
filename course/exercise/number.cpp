// The build compiles this once for each exercise.

int exerciseNumber() { return HITTEST_EXERCISE; }
