export { Heartbeat } from './heartbeat';
export { timerMigrations } from './migrations';
export { Scheduler } from './scheduler';
export type { Timer, TimerRule, TimerSetting } from './timer';
export { TIMER_STATES, TimerAdmin, type ListedTimer, type TimerState } from './timer-admin';
export { timersProjection } from './timers.projection';
