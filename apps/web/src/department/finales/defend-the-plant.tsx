import type { FinaleLook } from './look.ts';

export const defendThePlantLook: FinaleLook = {};
