import type { FinaleLook } from './look.ts';

export const defendTheEagleLook: FinaleLook = {};
