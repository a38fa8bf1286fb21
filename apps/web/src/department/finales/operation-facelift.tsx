import type { FinaleLook } from './look.ts';

export const operationFaceliftLook: FinaleLook = {};
