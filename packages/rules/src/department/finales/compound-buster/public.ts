export { COMPOUND_FLOORS, isCompoundEntered, isNickDead, unmetGarrison } from './plot.ts';
export { isAlarmRaised } from './alarm.ts';
