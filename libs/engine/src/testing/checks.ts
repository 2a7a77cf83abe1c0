// The parts of the conformance kit that `rollbook test` is made of. They are no export of the package.
export { checkOutcome } from './conformance';
export { Inspector } from './inspector';
export { LeakFinder } from './leaks';
export { DeadEnd, demand, demandAction, Impurity, Leak, Violation } from './violation';
