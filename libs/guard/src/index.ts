export { repeat } from './call';
export { guarded } from './guarded';
export { withTraps } from './impurity';
export { runSoon, takeDuration } from './queue';
export { StepChecker, type SeenStep } from './step-check';
export { mapNow, reduceNow, SEARCH_LIMIT_MS } from './time-limit';
