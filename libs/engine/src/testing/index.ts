export { checkConformance, type ConformancePlan, type ConformanceReport } from './conformance';
export { given, type Circumstances, type Scene } from './given';
export type { Secrets } from './inspector';
export { ScriptedDice } from './scripted-dice';
export { Violation } from './violation';
