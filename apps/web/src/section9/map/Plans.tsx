import { lookUpOwn } from '@stakeout/rules/core';
import { findFigure, type World } from '@stakeout/rules/section9';
import { Route } from 'lucide-react';
import type { ReactNode } from 'react';
import { toScreen, type Camera } from '../../board/camera.ts';
import type { ShownGesture } from '../../board/gestures.ts';

/** Outlines each zone that somebody else plans to move to. */
export function Plans({
  world,
  camera,
  shown,
}: {
  world: World;
  camera: Camera;
  shown: readonly ShownGesture[];
}): ReactNode {
  const plans = shown.flatMap(({ key, name, gesture }) => {
    if (gesture.kind !== 'plan') return [];
    const [figure, zone] = [findFigure(world, gesture.figure), lookUpOwn(world.zones, gesture.zone ?? '')];
    return figure && zone ? [{ key, zone, text: `${name}’s plan: ${figure.name} to here` }] : [];
  });
  return [...new Set(plans.map(({ zone }) => zone))].map((zone) => {
    const { x, y } = toScreen(camera, zone);
    const style = { left: x, top: y, width: zone.width * camera.scale, height: zone.height * camera.scale };
    return (
      <div key={zone.id} className="shared-area" style={style}>
        {plans
          .filter((plan) => plan.zone === zone)
          .map(({ key, text }) => (
            <div key={key} className="plate shared">
              <span>
                <Route size={12} />
                {text}
              </span>
            </div>
          ))}
      </div>
    );
  });
}
