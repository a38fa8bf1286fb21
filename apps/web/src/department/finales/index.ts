import { compoundBusterLook } from './compound-buster.tsx';
import { nightOfTheFabricantLook } from './night-of-the-fabricant.tsx';
import { dragnetLook } from './dragnet.tsx';
import { operationFaceliftLook } from './operation-facelift.tsx';
import { defendTheEagleLook } from './defend-the-eagle.tsx';
import { defendThePlantLook } from './defend-the-plant.tsx';
import type { FinaleLook } from './look.ts';

const LOOKS: Readonly<Record<string, FinaleLook>> = {
  'compound-buster': compoundBusterLook,
  'night-of-the-fabricant': nightOfTheFabricantLook,
  dragnet: dragnetLook,
  'operation-facelift': operationFaceliftLook,
  'defend-the-eagle': defendTheEagleLook,
  'defend-the-plant': defendThePlantLook,
};

export function finaleLookOf(mission: string): FinaleLook {
  return LOOKS[mission] ?? {};
}
