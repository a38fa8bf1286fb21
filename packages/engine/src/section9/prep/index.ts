export { applyPrep } from './apply.ts';
export { addFigure } from './arrivals.ts';
export { adoptForPlan } from './borrowing.ts';
export { findPlan, isPrinted, layoutOf } from './plans.ts';
export { startPrep } from './state.ts';
export { templatesOf, viewPrep } from './view.ts';
