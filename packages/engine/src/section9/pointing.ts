import { lookUpOwn } from '@stakeout/rules/core';
import { isInside } from '@stakeout/rules/geometry';
import { findFigure, knownWorld, type World } from '@stakeout/rules/section9';
import type { Actor, Pointing, Viewer } from '../table/index.ts';
import type { Section9State } from './state.ts';

function worldOf(world: World, { role, characters }: Viewer): World {
  return role === 'gm'
    ? world
    : knownWorld(
        world,
        characters.filter((id) => world.figures[id]),
      );
}

/** A ping is judged on its sender's map: one that went missing over blank space would give away a hidden zone. */
export function mayReceive(
  { world }: Section9State,
  sender: Actor,
  gesture: Pointing,
  receiver: Viewer,
): boolean {
  if (gesture.kind === 'ruler') return false;
  const [senders, receivers] = [worldOf(world, sender), worldOf(world, receiver)];
  if (gesture.kind === 'ping')
    return Object.values(senders.zones).every(
      (zone) => zone.id in receivers.zones || !isInside(zone, gesture.at),
    );
  const { zone, path } = gesture;
  const figure = findFigure(world, gesture.figure);
  if (!figure || zone === undefined || path) return false;
  if (
    !sender.mayActFor(figure.puppetOf ?? figure.id) ||
    (sender.role !== 'gm' && figure.kind !== 'agent' && !figure.puppetOf)
  )
    return false;
  // The name on the plan would say who is really behind a puppet or a phantom.
  if ((figure.puppetOf !== null || figure.phantom) && receiver.role !== 'gm') return false;
  return [senders, receivers].every((known) => findFigure(known, figure.id) && lookUpOwn(known.zones, zone));
}
