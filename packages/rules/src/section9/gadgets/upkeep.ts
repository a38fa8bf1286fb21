import { takeUp } from '../arms/supplies.ts';
import { removeFigure } from '../net/intrusions.ts';
import { tell } from '../narration.ts';
import { change, findFigure, type Figure, type WorldPlay } from '../world.ts';
import { isDead, isLost } from '../combat/wounds.ts';
import { dropCamouflage } from './camouflage.ts';
import { changeKit, takeBack } from './carrying.ts';
import { FRESH_KIT, type Kit } from './kit.ts';
import { endStimulants } from './medicine.ts';
import { isDeployed, removeCover } from './rigging.ts';
import { hasFlashlight, isDrone } from './sensing.ts';

function lapses({ world }: WorldPlay, figure: Figure): Partial<Kit> {
  const { kit, zone, wounds, fate } = figure;
  const isLeft = (work: Kit['listening']): boolean =>
    work !== null && (work.from !== zone || !world.zones[work.to]);
  const owner = kit.interceptedBy === null ? undefined : findFigure(world, kit.interceptedBy);
  const bandaged = kit.bandaged.filter((location) => isLost(wounds, location));
  return {
    ...(isLeft(kit.cutting) && { cutting: null }),
    ...(isLeft(kit.listening) && { listening: null }),
    ...(kit.line && !(world.zones[kit.line.from] && world.zones[kit.line.to]) && { line: null }),
    ...(kit.lit && !hasFlashlight(figure) && { lit: false }),
    ...(kit.scrambled && (!owner || owner.jammed || figure.jammed) && { scrambled: false }),
    ...(kit.sleepMinutes > 0 && fate !== 'unconscious' && { sleepMinutes: 0 }),
    ...(bandaged.length < kit.bandaged.length && { bandaged }),
  };
}

/** Ends whatever no longer has anything to hold it up. */
export function settleGadgets(play: WorldPlay): void {
  for (const figure of Object.values(play.world.figures)) {
    const { id, kit, sheet } = figure;
    const changes = lapses(play, figure);
    if (Object.keys(changes).length > 0) changeKit(play, id, changes);
    if (play.world.round === 0 && kit.stimulated.length > 0) endStimulants(play, figure);
    if (!sheet.worn.includes('thermal-optical-camouflage')) dropCamouflage(play, id);
    if (isDrone(figure) && isDead(figure)) removeFigure(play, id);
  }
}

/** Camouflage runs out and recharges, and sleepers wake. */
export function passGadgetTime(play: WorldPlay, minutes: number): void {
  for (const { id, kit, bleeding } of Object.values(play.world.figures)) {
    const over = minutes - kit.camouflageMinutes;
    if (kit.camouflage === 'on' && over >= 0) dropCamouflage(play, id);
    if (kit.camouflage !== 'ready') {
      const now = findFigure(play.world, id)?.kit ?? kit;
      const left = Math.max(0, now.camouflageMinutes - (now.camouflage === kit.camouflage ? minutes : over));
      changeKit(play, id, { camouflageMinutes: left, ...(left === 0 && { camouflage: 'ready' }) });
    }
    if (kit.sleepMinutes === 0) continue;
    changeKit(play, id, { sleepMinutes: Math.max(0, kit.sleepMinutes - minutes) });
    if (kit.sleepMinutes > minutes || bleeding.failures > 0) continue;
    change(play, id, { fate: 'up' });
    tell(play, id, 'wakes up.', 'good');
  }
}

/** Leaving a place: devices and barricades go back to their owners, and lines and half-made cuts stay behind. */
export function packUp(play: WorldPlay): void {
  for (const device of Object.values(play.world.figures)) takeUp(play, device);
  for (const { id, kit } of Object.values(play.world.figures)) {
    const { placed } = kit;
    if (placed && findFigure(play.world, placed.by)) takeBack(play, placed.by, placed.item);
    if (placed) removeFigure(play, id);
  }
  for (const { id, kit } of Object.values(play.world.figures)) {
    const used = kit.used.filter((item) => item !== 'deployable-cover');
    changeKit(play, id, { used, line: null, cutting: null, listening: null, injectorIn: null });
  }
  for (const { id: zone, covers } of Object.values(play.world.zones))
    for (const { id } of covers.filter(isDeployed)) removeCover(play, zone, id);
}

/** Between missions: whatever was placed is gone, and whatever was used up is there to be bought again. */
export function clearGadgets(play: WorldPlay): void {
  passGadgetTime(play, Number.MAX_SAFE_INTEGER);
  packUp(play);
  for (const { id, kit } of Object.values(play.world.figures))
    change(play, id, { jamming: false, kit: { ...FRESH_KIT, militaryGrade: kit.militaryGrade } });
}
