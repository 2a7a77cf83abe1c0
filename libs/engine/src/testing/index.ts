export { checkConformance, type ConformancePlan, type ConformanceReport } from './conformance';
export { given, startOf, type Circumstances, type Scene } from './given';
export type { Secrets } from '../game/game';
export { playLine } from '../line/play-line';
export { ScriptedDice } from './scripted-dice';
export { Violation } from './violation';
