import type { FinaleLook } from './look.ts';

export const compoundBusterLook: FinaleLook = {};
