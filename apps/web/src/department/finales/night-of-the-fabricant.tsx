import type { FinaleLook } from './look.ts';

export const nightOfTheFabricantLook: FinaleLook = {};
