export { APPROACH_CM, gatesOf, onApproach } from './approach.ts';
export { GATES_CM, isMobBroken, MOB_STEP_CM, mobFrontCm } from './mob.ts';
