import type { FinaleLook } from './look.ts';

export const dragnetLook: FinaleLook = {};
