export { repeat } from './call';
export { guarded, unguarded } from './guarded';
export { withTraps } from './impurity';
export { runSoon, takeDuration } from './queue';
export { StepChecker, type SeenStep } from './step-check';
export { mapNow, reduceNow, runFor, runNow, SEARCH_LIMIT_MS } from './time-limit';
