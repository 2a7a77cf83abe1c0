export { Heartbeat } from './heartbeat';
export { timerMigrations } from './migrations';
export { Scheduler } from './scheduler';
export type { Timer, TimerRule, TimerSetting } from './timer';
export { timersProjection } from './timers.projection';
