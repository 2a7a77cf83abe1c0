export { Heartbeat } from './heartbeat';
export { timerMigrations } from './migrations';
export { Scheduler } from './scheduler';
export type { Timer, TimerRule, TimerSetting } from './timer';
export { TIMER_STATES, Timetable, type ListedTimer, type TimerState } from './timetable';
export { timersProjection } from './timers.projection';
